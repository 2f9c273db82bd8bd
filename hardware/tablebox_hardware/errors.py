class HardwareError(Exception):
    """A device cannot be used as it is set up. The message tells its owner why."""
