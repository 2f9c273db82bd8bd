"""Tablebox's own 50 action cards.

They were arranged by search so that no reading says anything much about another; the tests hold
them to that.
"""

from tablebox_rules.action.cards import COLUMNS, ActionCard, Burst, Direction, Severity

# Direction, scatter in each column, the hardest column that hits, burst, location, severity, figure
_ROWS: tuple[tuple[Direction, str, int, Burst, str, Severity, int], ...] = (
    ("short right", "1222233333", 7, "small", "head", "wounded", 17),
    ("long right", "3333333333", 0, "miss", "chest", "wounded", 9),
    ("short right", "0000011112", 0, "miss", "chest", "wounded", 11),
    ("long left", "2333333333", 10, "miss", "abdomen", "wounded", 23),
    ("long", "1222233333", 2, "miss", "leg", "out of action", 27),
    ("left", "0000001112", 8, "medium", "head", "wounded", 69),
    ("long", "1112222333", 8, "large", "leg", "wounded", 19),
    ("long left", "0111122223", 0, "large", "arm", "out of action", 61),
    ("right", "0000001112", 3, "large", "arm", "wounded", 13),
    ("short right", "1112222333", 6, "large", "abdomen", "out of action", 53),
    ("long right", "0000000000", 1, "medium", "leg", "wounded", 95),
    ("right", "0001111222", 4, "large", "chest", "wounded", 93),
    ("left", "2233333333", 2, "large", "arm", "wounded", 43),
    ("long right", "1111222233", 1, "small", "arm", "wounded", 33),
    ("long right", "2222333333", 6, "miss", "arm", "wounded", 99),
    ("long right", "0000111122", 4, "large", "leg", "out of action", 31),
    ("left", "0001111222", 0, "miss", "abdomen", "out of action", 21),
    ("long", "2223333333", 4, "small", "chest", "out of action", 25),
    ("long left", "1222333333", 0, "miss", "chest", "wounded", 49),
    ("short", "0000000111", 0, "small", "arm", "out of action", 79),
    ("long right", "0111222233", 2, "medium", "abdomen", "wounded", 1),
    ("left", "0111112223", 1, "medium", "chest", "out of action", 3),
    ("right", "0000000011", 7, "medium", "chest", "out of action", 47),
    ("long", "0011112222", 0, "small", "abdomen", "wounded", 45),
    ("short left", "1111222233", 10, "miss", "chest", "wounded", 75),
    ("right", "1122223333", 0, "miss", "head", "wounded", 41),
    ("long left", "1222233333", 5, "medium", "arm", "out of action", 83),
    ("short right", "2333333333", 1, "small", "head", "out of action", 81),
    ("short", "1122223333", 0, "medium", "chest", "wounded", 57),
    ("short left", "0000111122", 2, "miss", "arm", "wounded", 59),
    ("short left", "0111222233", 0, "large", "leg", "out of action", 85),
    ("short", "1222233333", 1, "large", "chest", "wounded", 73),
    ("long", "1122223333", 5, "miss", "arm", "out of action", 15),
    ("short left", "0000000000", 3, "miss", "chest", "wounded", 39),
    ("short", "1112222333", 3, "miss", "chest", "out of action", 87),
    ("long", "0011111222", 4, "medium", "head", "wounded", 71),
    ("short right", "1222333333", 0, "medium", "abdomen", "wounded", 35),
    ("short", "2223333333", 9, "medium", "leg", "wounded", 7),
    ("short", "0011112222", 9, "miss", "arm", "out of action", 51),
    ("right", "2233333333", 2, "miss", "leg", "out of action", 77),
    ("short left", "2222333333", 0, "large", "chest", "out of action", 67),
    ("right", "0111112223", 5, "miss", "abdomen", "wounded", 65),
    ("left", "0000000011", 5, "small", "leg", "wounded", 55),
    ("long left", "1112222333", 0, "small", "leg", "wounded", 91),
    ("long", "0000000111", 0, "miss", "abdomen", "out of action", 89),
    ("left", "1122223333", 3, "miss", "abdomen", "wounded", 63),
    ("short", "0011111222", 0, "miss", "leg", "out of action", 5),
    ("short right", "0111122223", 6, "miss", "chest", "wounded", 37),
    ("long left", "0000011112", 8, "small", "chest", "out of action", 29),
    ("short left", "3333333333", 7, "small", "abdomen", "wounded", 97),
)

BUILT_IN_DECK = tuple(
    ActionCard(
        direction,
        tuple(map(int, scatter)),
        tuple(column < hardest for column in range(COLUMNS)),
        burst,
        location,
        severity,
        figure,
    )
    for direction, scatter, hardest, burst, location, severity, figure in _ROWS
)
