// The panel prints face up. Change filament at the top of the plate for lettering in a second colour.

panel_radius = 6;
relief = 0.6;
label_row = control_row - 23;

module shape(size, grow = 0) {
    if (len(size) == 1) circle(d = size[0] + grow);
    else square(size + [grow, grow], center = true);
}

module blank() rounded(panel_size, panel_radius);

module label(words, at, size = 4.5) translate(at)
    text(words, size, "Liberation Sans:style=Bold", halign = "center", valign = "center", $fn = 8);

module outline(size, radius) difference() {
    translate(-size / 2) rounded(size, radius);
    translate(-size / 2) offset(-1.2) rounded(size, radius);
}

module lettering() {
    for (b = buttons) label(b[0], [b[1].x, label_row], b[0] == "DRAW" ? 6 : 4.5);
    label("- OK +", [dial_at.x, label_row]);
    label("TABLEBOX", [reader_at.x, lamp_row], 5);
    for (i = [0:1:len(lamps) - 1]) label(str(i + 1), lamps[i][1] - [lamp[1] / 2 + 3, 0], 4);
    translate(oled_at) outline(oled_window + [4, 4], 2);
    for (m = marks) translate(m[1]) {
        outline(m[2], 6);
        label("TAG", [0, 0], 6);
    }
}

module panel() {
    color("#2c3032") linear_extrude(panel_thickness) difference() {
        blank();
        for (h = holes) translate(h[1]) shape(h[2], clearance);
        for (at = panel_screws) translate(at) shape([3], clearance);
    }
    color("#f3ecd8") translate([0, 0, panel_thickness]) linear_extrude(relief) lettering();
}
