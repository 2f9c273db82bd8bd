"""A scenario in the umpire's forms: its fields, its faults, its odds and its file."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from tablebox.files.scenarios import named_scenario, scenario_from
from tablebox.files.shapes import type_of
from tablebox.files.sheets import read_sheet
from tablebox.files.text import BadFile
from tablebox.web.folder import path_of
from tablebox_rules.scenario import Scenario

ODDS_BUDGET = 300_000
_NAME = "Scenario"
Json = dict[str, Any]


def described(kind: inspect.Type | None = None) -> Json:
    """The scenario's own types as a form, so that a new option needs no work here."""
    match kind or type_of(Scenario):
        case inspect.StructType(fields=fields):
            return {"fields": [_field(field) for field in fields if field.name != "format"]}
        case inspect.UnionType(types=(inspect.StructType(tag_field=key), *_) as types):
            structs = (one for one in types if isinstance(one, inspect.StructType))
            return {"tag": key, "variants": {one.tag: described(one) for one in structs}}
        case inspect.UnionType(types=types):
            kinds = [described(one) for one in types if not isinstance(one, inspect.NoneType)]
            return kinds[0] if len(kinds) == 1 else {"hints": kinds[0].get("choices", [])}
        case inspect.VarTupleType(item_type=inspect.StructType() as row):
            return {"rows": described(row)}
        case inspect.VarTupleType():
            return {"list": True}
        case inspect.LiteralType(values=values):
            return {"choices": values}
        case inspect.BoolType():
            return {"flag": True}
        case inspect.IntType() | inspect.FloatType():
            return {"number": True}
    return {}


def opened(folder: Path, name: str) -> bytes:
    return draft_of(named_scenario(name, folder))


def draft_of(scenario: Scenario) -> bytes:
    return msgspec.json.encode(_written(scenario))


def rows_of(folder: Path, name: str, keys: list[str]) -> bytes:
    return msgspec.json.encode([row for _, row in read_sheet(path_of(folder, name), keys)])


def fault_in(folder: Path, draft: bytes) -> Json | None:
    try:
        scenario_of(folder, draft)
    except BadFile as fault:
        return {"place": fault.place.removeprefix(_NAME).lstrip(", "), "reason": fault.reason}
    return None


def scenario_of(folder: Path, draft: bytes) -> Scenario:
    try:
        written = msgspec.json.decode(draft, type=Json)
    except (ValueError, RecursionError):
        raise BadFile(_NAME, "That is not a scenario.") from None
    return scenario_from(written, _NAME, folder)


def toml_of(folder: Path, draft: bytes) -> bytes:
    import tomli_w

    return tomli_w.dumps({"format": 1, **_written(scenario_of(folder, draft))}).encode()


def odds_of(folder: Path, draft: bytes) -> str:
    from tablebox.odds.tables import table
    from tablebox_rules.odds.report import activation_odds
    from tablebox_rules.odds.walks import Solver

    scenario = scenario_of(folder, draft)
    return table([(scenario.title, activation_odds(scenario, Solver(ODDS_BUDGET)))])


def _field(field: inspect.Field) -> Json:
    usual = None if field.default is msgspec.NODEFAULT else field.default
    return {"name": field.name, "usual": usual, **described(field.type)}


def _written(value: Any) -> Any:
    """As a person would write it, with whatever is usual left out."""
    if isinstance(value, tuple):
        return list(map(_written, value))
    if not isinstance(value, msgspec.Struct):
        return value
    config = value.__struct_config__
    written = {config.tag_field: config.tag} if config.tag_field else {}
    for field in msgspec.structs.fields(value):
        if (part := getattr(value, field.name)) != field.default:
            written[field.name] = _written(part)
    return written
