"""Example frames: Seeed's wiki (RDM6300), ID Innovations' datasheet, and a PN532 trace."""

PUBLISHED = {
    "rdm6300": (b"\x0262E3086CED08\x03", "62E3086CED"),
    "id12": (b"\x020C000621A58E\r\n\x03", "0C000621A5"),
    "pn532": (bytes.fromhex("0000FF0CF4D54B010100040804FB0EE20BD800"), "FB0EE20B"),
    "lines": (b"Card UID: FB 0E E2 0B\r\n", "FB0EE20B"),
}
PN532_SET_UP = bytes.fromhex("0000FF03FDD414011700")
PN532_CONFIGURED = bytes.fromhex("0000FF02FED5151600")
PN532_POLL = bytes.fromhex("0000FF04FCD44A0100E100")
