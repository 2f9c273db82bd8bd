// The room that each bought part takes up, wires included. None may touch another, or the case.
// Name, frame, centre, [diameter] or [width, height], [bottom, height], colour in pictures.

FRAME = 1;
face = panel_thickness;
steel = "#b9bec4";
pi_parts = zero ? 4 : 17; // up to the top of the USB sockets, which clears a Pi 5's cooler

function behind(name, at, size, depth, colour) = [name, "panel", at, size, [-depth, depth], colour];
function above(name, at, size, height, colour) = [name, "panel", at, size, [face, height], colour];

envelopes = [
    for (c = concat(buttons, lamps, buzzers)) behind(c[0], c[1], [c[2][1]], c[2][2], c[3]),
    for (c = buttons) above(str(c[0], " cap"), c[1], [c[2][1] - 3], 6, c[3]),
    for (c = lamps) above(str(c[0], " lens"), c[1], [c[2][1] - 3], 3, c[3]),
    behind("dial", dial_at, dial_board, dial[2], "#555a60"),
    above("knob", dial_at, [dial[1]], 17, steel),
    behind("display", oled_at - oled_offset, oled_board, oled_depth, "#10243c"),
    if (with_reader) behind("reader", reader_at, marks[0][2], reader_board.z, "#b0413a"),
    for (i = [0:3]) above(str("panel screw ", i + 1), panel_screws[i], [5.6], 2, steel),
    for (i = [0:3]) above(str("display screw ", i + 1), display_screws[i], [4.5], 1.7, steel),

    ["Pi", "pi", (pi_board + [pi_sockets.x, -pi_sockets.y]) / 2, pi_board + pi_sockets,
        [pi_top - pcb, pcb + pi_parts], "#2f9e55"],
    ["header plugs", "pi", [32.5, pi_board.y - 3.5], [51, 6],
        [pi_top + pi_parts, 23 - pi_parts], "#e08a2e"],
    ["SD card", "pi", [-1.5, card_y], [3, 11], [card_height - 0.5, 1], "#d2402f"],
    for (p = plugs) [p[0], "pi", [p[1], -11 - pi_sockets.y], [plug_size.x, 22],
        [plug_height - plug_size.y / 2, plug_size.y], "#33363a"],
    if (!zero) ["USB plug", "pi", [106, 28], [36, 52], [pi_top, pi_parts], "#33363a"],
    if (with_lamps || with_buzzer || with_reader)
        ["driver board", "base", driver_at, driver_board, [floor_thickness, 18], "#c79a55"],
];

module in_frame(frame) {
    if (frame == "panel") on_panel() children();
    else if (frame == "pi") on_pi() children();
    else children();
}

module envelope(e) color(e[5]) in_frame(e[FRAME]) translate([e[2].x, e[2].y, e[4][0]])
    linear_extrude(e[4][1]) shape(e[3]);
