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
    - 29
    - 31
    - 36
    - 37
    - 15
    - 16
    - 39
    - 11
    - 13
    - 7
    - 17
    - 14
    pinlabels:
    - GPIO5
    - GPIO6
    - GPIO16
    - GPIO26
    - GPIO22
    - GPIO23
    - GND
    - GPIO17
    - GPIO27
    - GPIO4
    - 3.3 V
    - GND
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
  Buttons:
    type: '<b>Buttons</b>

      Normally open'
    pins:
    - DRAW
    - HE
    - FIRE
    - BACK
    - Minus
    - Plus
    - Other terminal of each
    notes: 'A button has two terminals, either way round.

      Wire only the buttons that you have.'
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
  Dial:
    type: '<b>Dial</b>

      KY-040 encoder'
    pins:
    - CLK (A)
    - DT (B)
    - SW (OK)
    - +
    - GND
    notes: Never power it from 5 V.
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
cables:
  Raspberry Pi to Buttons:
    category: bundle
    colors:
    - GN
    - YE
    - BU
    - VT
    - GY
    - BN
    - BK
    show_name: false
    show_wirecount: false
  Raspberry Pi to Dial:
    category: bundle
    colors:
    - TQ
    - GN
    - YE
    - OG
    - BK
    show_name: false
    show_wirecount: false
connections:
- - Raspberry Pi:
    - 29
    - 31
    - 36
    - 37
    - 15
    - 16
    - 39
  - Raspberry Pi to Buttons:
    - 1
    - 2
    - 3
    - 4
    - 5
    - 6
    - 7
  - Buttons:
    - DRAW
    - HE
    - FIRE
    - BACK
    - Minus
    - Plus
    - Other terminal of each
- - Raspberry Pi:
    - 11
    - 13
    - 7
    - 17
    - 14
  - Raspberry Pi to Dial:
    - 1
    - 2
    - 3
    - 4
    - 5
  - Dial:
    - CLK (A)
    - DT (B)
    - SW (OK)
    - +
    - GND
