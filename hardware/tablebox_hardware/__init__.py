"""A small interface for each device, its real driver, and an emulated device to run it on."""
