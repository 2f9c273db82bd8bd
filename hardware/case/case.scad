// The Tablebox case. Open this file in OpenSCAD and use the Customizer, or edit the values here.
// Sizes are in millimetres. Both parts print as they are exported, without supports.

/* [Build] */
// What to show or export
part = "assembled"; // [assembled, exploded, base, panel]
pi = "zero"; // [zero:Zero 2 W, large:Pi 4 or Pi 5]
with_fire = true;
with_lamps = true;
with_buzzer = true;
with_reader = true;

/* [Display: measure yours] */
oled_board = [71, 43.5];
// Between the centres of its mounting holes
oled_screws = [67, 39.5];
oled_window = [57, 29.5];
// From the middle of the board to the middle of the picture, seen from the front
oled_offset = [0, 0];
// Behind the panel, with spacers and plugs
oled_depth = 26;

/* [Controls: measure yours] */
// Hole, rim or nut (the wider), depth behind the panel with wires
draw_button = [30, 37, 36];
action_button = [24, 30, 36];
back_button = [16, 22, 30];
lamp = [8, 13, 26];
// Hole, knob, depth behind the panel with wires
dial = [7, 22, 24];
dial_board = [20, 32];
// Sound hole, body, depth behind the panel with wires
buzzer = [3, 13, 16];
// The module or its coil: width, height, depth behind the panel with wires
reader_board = [48, 44, 20];

/* [Case] */
panel_size = [172, 136];
panel_thickness = 3;
// Degrees
slope = 15;
// From the table to the underside of the panel's front edge
front_height = 40;
floor_thickness = 2.4;
// Added to every hole and around the panel, because printers close holes up
clearance = 0.3;

/* [Hidden] */
envelope = ""; // With part = "envelope", the name of the one to export
$fa = 9;
$fs = 0.8;

include <layout.scad>
include <panel.scad>
include <base.scad>
include <envelopes.scad>

module assembly(lift) {
    color("#8a9a72") render() base();
    for (e = envelopes) translate([0, 0, e[FRAME] == "panel" ? lift : 0]) envelope(e);
    translate([0, 0, lift]) on_panel() panel();
}

if (part == "assembled") assembly(0);
else if (part == "exploded") assembly(85);
else if (part == "base") base();
else if (part == "panel") panel();
// The rest are for the tests and the drilling template.
else if (part == "fitted plate") on_panel() linear_extrude(panel_thickness) blank();
else if (part == "fitted panel") on_panel() panel();
else if (part == "envelope") envelope(envelopes[search([envelope], envelopes)[0]]);
else if (part == "layout") echo(layout = [panel_size, holes, marks, [for (e = envelopes) e[0]]]);
else assert(false, str("There is no part called ", part));
