"""The OLED: what to send (`windows`), how (`driver`, `links`) and when (`writer`)."""
