"""The daemon that joins the rules to the hardware."""
