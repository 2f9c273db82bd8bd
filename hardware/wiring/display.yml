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
    - 5
    - 3
    pinlabels:
    - GND
    - 3.3 V
    - GPIO3
    - GPIO2
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
  Display:
    type: '<b>Display</b>

      SSD1309, I2C'
    pins:
    - GND
    - VCC
    - SCL
    - SDA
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
    show_name: false
    show_wirecount: false
connections:
- - Raspberry Pi:
    - 9
    - 1
    - 5
    - 3
  - Raspberry Pi to Display:
    - 1
    - 2
    - 3
    - 4
  - Display:
    - GND
    - VCC
    - SCL
    - SDA
