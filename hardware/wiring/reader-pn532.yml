# Generated from the pin map: do not edit.
options:
  color_mode: full
tweak:
  override:
    graph:
      ranksep: '0.9'
connectors:
  Raspberry Pi:
    type: '<b>Raspberry Pi</b>

      Physical pin numbers'
    pins:
    - 6
    - 17
    - 10
    - 8
    pinlabels:
    - GND
    - 3.3 V
    - GPIO15
    - GPIO14
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
  Reader:
    type: '<b>Reader</b>

      PN532'
    pins:
    - GND
    - VCC
    - TXD
    - RXD
    notes: 'Set its switches to HSU.

      Pin 17 also feeds the dial: splice the two.'
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
cables:
  Raspberry Pi to Reader:
    category: bundle
    colors:
    - BK
    - OG
    - GN
    - YE
    show_name: false
    show_wirecount: false
connections:
- - Raspberry Pi:
    - 6
    - 17
    - 10
    - 8
  - Raspberry Pi to Reader:
    - 1
    - 2
    - 3
    - 4
  - Reader:
    - GND
    - VCC
    - TXD
    - RXD
