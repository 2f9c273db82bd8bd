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
    - 32
    - 33
    - 35
    - 12
    - 34
    - 2
    pinlabels:
    - GPIO12
    - GPIO13
    - GPIO19
    - GPIO18
    - GND
    - 5 V
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
  ULN2003A:
    type: '<b>ULN2003A</b>

      Transistor driver'
    pins:
    - 1
    - 2
    - 3
    - 4
    - 8
    - 9
    - 16
    - 15
    - 14
    - 13
    pinlabels:
    - IN1
    - IN2
    - IN3
    - IN4
    - GND
    - COM
    - OUT1
    - OUT2
    - OUT3
    - OUT4
    notes: Notch up, pin 1 is top left.
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
  Lamps and buzzer:
    type: '<b>Lamps and buzzer</b>

      5 V types'
    pins:
    - + of each
    - − of Lamp 1
    - − of Lamp 2
    - − of Lamp 3
    - − of Buzzer
    notes: A bare LED needs 220 Ω in series.
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
cables:
  Raspberry Pi to ULN2003A:
    category: bundle
    colors:
    - GN
    - YE
    - BU
    - VT
    - BK
    - RD
    show_name: false
    show_wirecount: false
  ULN2003A to Lamps and buzzer:
    category: bundle
    colors:
    - RD
    - GN
    - YE
    - BU
    - VT
    show_name: false
    show_wirecount: false
connections:
- - Raspberry Pi:
    - 32
    - 33
    - 35
    - 12
    - 34
    - 2
  - Raspberry Pi to ULN2003A:
    - 1
    - 2
    - 3
    - 4
    - 5
    - 6
  - ULN2003A:
    - 1
    - 2
    - 3
    - 4
    - 8
    - 9
- - ULN2003A:
    - 9
    - 16
    - 15
    - 14
    - 13
  - ULN2003A to Lamps and buzzer:
    - 1
    - 2
    - 3
    - 4
    - 5
  - Lamps and buzzer:
    - + of each
    - − of Lamp 1
    - − of Lamp 2
    - − of Lamp 3
    - − of Buzzer
