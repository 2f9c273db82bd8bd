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
    - 9
    - 1
    - 23
    - 19
    - 22
    - 18
    - 24
    pinlabels:
    - GND
    - 3.3 V
    - GPIO11
    - GPIO10
    - GPIO25
    - GPIO24
    - GPIO8
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
  Display:
    type: '<b>Display</b>

      SSD1309, SPI'
    pins:
    - GND
    - VCC
    - SCK
    - SDA or DIN
    - RES
    - DC
    - CS
    notes: Boards order their pins differently.
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
cables:
  Raspberry Pi to Display:
    category: bundle
    colors:
    - BK
    - OG
    - GN
    - YE
    - BU
    - VT
    - GY
    show_name: false
    show_wirecount: false
connections:
- - Raspberry Pi:
    - 9
    - 1
    - 23
    - 19
    - 22
    - 18
    - 24
  - Raspberry Pi to Display:
    - 1
    - 2
    - 3
    - 4
    - 5
    - 6
    - 7
  - Display:
    - GND
    - VCC
    - SCK
    - SDA or DIN
    - RES
    - DC
    - CS
