// The base prints floor down. Every opening ends in a gable, so nothing needs a support or a bridge.

ledge = 2;
rim = 2;
standoff = 5;
pcb = 1.4;

// The panel leans, so the base starts under its top front edge and ends under its bottom back edge.
panel_front = -panel_thickness * sin(slope);
panel_back = panel_size.y * cos(slope);
inside = [[ledge, ledge], [panel_size.x - ledge, panel_back - ledge]];
wall = ledge + clearance + rim;
tall = front_height + panel_size.y;

// In the Pi's own coordinates: x from the SD card's end, y from the edge with the power socket.
// Figures from NopSCADlib's drawings of the boards.
zero = pi == "zero";
assert(zero || pi == "large", "pi must be \"zero\" or \"large\"");
pi_board = zero ? [65, 30] : [85, 56];
pi_holes = corners([32.5, pi_board.y / 2], [58, pi_board.y - 7]);
pi_top = floor_thickness + standoff + pcb;
pi_gap = 0.8;
// How far sockets stick out past the board's far end and its power edge
pi_sockets = zero ? [0, 1] : [3, 2.5];
// The Zero's USB socket faces the same wall as its power socket, so both share one opening.
plugs = zero ? [["power plug", 54], ["USB plug", 41.4]] : [["power plug", 11.2]];
plug_size = zero ? [11.5, 8] : [13, 8];
plug_height = pi_top + 1.5;
card_y = zero ? 16.9 : 28;
card_height = zero ? pi_top + 0.8 : pi_top - pcb - 0.8;

driver_board = [36, 50];
driver_at = [24, panel_back - 36];

// The Pi lies in the back right corner, with its sockets to the back and its card to the right.
module on_pi() translate(inside[1] - [pi_gap, pi_gap + pi_sockets.y]) rotate(180) children();

// A cut through a wall that lies along x, standing on the origin.
module opening(width, height) rotate([90, 0, 0]) linear_extrude(4 * wall, center = true)
    polygon([
        [-width / 2, 0], [width / 2, 0], [width / 2, height],
        [0, height + width * 0.52], [-width / 2, height],
    ]);

module openings() {
    xs = [for (p = plugs) p[1]];
    on_pi() {
        translate([(min(xs) + max(xs)) / 2, -wall, plug_height - plug_size.y / 2 - 1])
            opening(max(xs) - min(xs) + plug_size.x + 2, plug_size.y + 2);
        translate([-wall, card_y, floor_thickness]) rotate(90) opening(20, 9);
    }
    // For the lead of a USB reader that stands outside
    if (!zero) translate([56, panel_back, floor_thickness + 2]) opening(17, 9);
    for (x = [-7:7]) translate([middle + 8 * x, panel_back, 38]) opening(3, 20);
}

// Screw posts hang from the corners on a taper, which leaves the floor free for the Pi.
module post(at) {
    outward = [sign(at.x - middle), sign(at.y - panel_size.y / 2)];
    corner = at + outward * (screw_inset - 1.5);
    hull() {
        on_panel() translate([0, 0, -9]) linear_extrude(9) {
            translate(at) circle(4.5, $fn = 16);
            for (p = [[corner.x, at.y - outward.y * 4.5], [at.x - outward.x * 4.5, corner.y], corner])
                translate(p) square(0.1, center = true);
        }
        translate([corner.x, corner.y * cos(slope), front_height + corner.y * sin(slope) - 30])
            cube(0.1, center = true);
    }
}

module shell() difference() {
    margin = clearance + rim;
    translate([-margin, panel_front - margin]) linear_extrude(tall)
        rounded([panel_size.x, panel_back - panel_front] + 2 * [margin, margin], panel_radius + rim);
    translate([ledge, ledge, floor_thickness]) linear_extrude(tall)
        rounded(inside[1] - inside[0], 2);
}

module base() difference() {
    union() {
        shell();
        for (at = panel_screws) post(at);
        on_pi() translate([0, 0, floor_thickness]) linear_extrude(standoff)
            for (at = pi_holes) translate(at) difference() {
                circle(d = 6, $fn = 16);
                // No screwdriver can reach under the panel's post, so that corner only rests.
                if (at != pi_holes[0]) circle(d = 2.2, $fn = 8);
            }
    }
    on_panel() {
        translate([0, 0, panel_thickness]) linear_extrude(tall) square(4 * panel_size, center = true);
        linear_extrude(2 * panel_thickness) offset(clearance) blank();
        for (at = panel_screws) translate([at.x, at.y, -8]) cylinder(d = 2.6, h = 9, $fn = 8);
    }
    openings();
}
