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
    - 4
    - 10
    - 6
    pinlabels:
    - 5 V
    - GPIO15
    - GND
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
  Divider:
    type: '<b>Divider</b>

      1 kΩ and 2 kΩ in series'
    pins:
    - 5 V, passed through
    - Free end of 1 kΩ
    - Where the two meet
    - Free end of 2 kΩ
    notes: Brings 5 V down to 3.3 V.
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
  Reader:
    type: '<b>Reader</b>

      RDM6300'
    pins:
    - 5 V
    - TX
    - GND
    notes: Plug the coil into ANT1 and ANT2.
    show_pincount: false
    show_name: false
    bgcolor: '#eef2e6'
cables:
  Raspberry Pi to Divider:
    category: bundle
    colors:
    - RD
    - GN
    - BK
    show_name: false
    show_wirecount: false
  Divider to Reader:
    category: bundle
    colors:
    - RD
    - YE
    - BK
    show_name: false
    show_wirecount: false
connections:
- - Raspberry Pi:
    - 4
    - 10
    - 6
  - Raspberry Pi to Divider:
    - 1
    - 2
    - 3
  - Divider:
    - 5 V, passed through
    - Where the two meet
    - Free end of 2 kΩ
- - Divider:
    - 5 V, passed through
    - Free end of 1 kΩ
    - Free end of 2 kΩ
  - Divider to Reader:
    - 1
    - 2
    - 3
  - Reader:
    - 5 V
    - TX
    - GND
