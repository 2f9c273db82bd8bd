"""The face of alternating turns."""

from tablebox.facts import Fact, Ruler, fact
from tablebox.systems.face import Face
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.alternating import DieRolled


@fact.register
def _rolled(result: DieRolled, ruler: Ruler) -> Fact:
    reason = f"rolled {result.die}, IV {result.initiative_value}"
    return Fact(result.side, str(result.activations), reason, side=result.side)


class AlternatingFace(Face):
    def guide(self, scenario: Scenario) -> list[tuple[str, str]]:
        return [("DRAW", "Rolls for the next side, and shows how many of its units act.")]
