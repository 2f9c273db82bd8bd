// Where everything sits on the panel. The printed panel and the drilling template both follow it.
// Seen from the front: x runs right and y away from the player, from the near left corner.

middle = panel_size.x / 2;
control_row = 37;
lamp_row = panel_size.y - 16;
oled_at = [panel_size.x - 53, panel_size.y - 49];
reader_at = [38, oled_at.y];
dial_at = [middle + 68, control_row];

// Name, centre, [hole, width, depth], colour in pictures
buttons = [
    ["BACK", [middle - 68, control_row], back_button, "#8b9096"],
    ["HE", [middle - 38, control_row], action_button, "#f0b429"],
    ["DRAW", [middle, control_row], draw_button, "#3fa45b"],
    if (with_fire) ["FIRE", [middle + 38, control_row], action_button, "#d2402f"],
];
lamp_colours = ["#e5483a", "#3d7fe0", "#f5d04a"];
lamps = [
    if (with_lamps) for (i = [0:2])
        [str("Lamp ", i + 1), [oled_at.x + 24 * (i - 1), lamp_row], lamp, lamp_colours[i]]
];
buzzers = [if (with_buzzer) ["Buzzer", [74, lamp_row], buzzer, "#222222"]];

function corners(centre, size) =
    [for (x = [-1, 1], y = [-1, 1]) centre + [x * size.x, y * size.y] / 2];

screw_inset = 6.5;
panel_screws = corners(panel_size / 2, panel_size - 2 * [screw_inset, screw_inset]);
display_screws = corners(oled_at - oled_offset, oled_screws);

// Name, centre, and [diameter] or [width, height]
holes = [
    for (c = concat(buttons, lamps, buzzers)) [c[0], c[1], [c[2][0]]],
    ["Dial", dial_at, [dial[0]]],
    ["Display", oled_at, oled_window],
    for (at = display_screws) ["", at, [2.5]],
];

// Drawn but not cut, in the same form
marks = [if (with_reader) ["Reader", reader_at, [reader_board.x, reader_board.y]]];

// From the panel's own coordinates, with z = 0 on its underside, to the base's.
module on_panel() translate([0, 0, front_height]) rotate([slope, 0, 0]) children();

module rounded(size, radius) offset(radius) offset(-radius) square(size);
