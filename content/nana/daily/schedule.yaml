kind: character
id: nana
schedule:
  - {id: sleep, start: "08:00", end: "14:30", availability: asleep, doing: {en: sleeping off the night shift, zh: 下了夜班在补觉}}
  - {id: afternoon, start: "14:30", end: "18:00", availability: free, doing: {en: at home with the kettle on, zh: 在家里烧水喝茶}}
  - {id: washing, days: weekday, start: "16:00", end: "17:00", availability: half_busy, doing: {en: doing the washing, zh: 在洗衣裳}}
  - {id: market, days: sat, start: "15:00", end: "17:30", availability: busy, doing: {en: down at the valley market, zh: 下山赶集去了}}
  - {id: chess, days: sun, start: "15:30", end: "17:30", availability: half_busy, doing: {en: playing chess with Lao Zhou, zh: 在跟老周下棋}}
  - {id: report, days: wed, start: "17:15", end: "18:00", availability: busy, doing: {en: on the weekly call with the depot, zh: 在跟段里开每周的电话会}}
  - {id: supper, start: "18:00", end: "20:00", availability: free, doing: {en: seeing to supper, zh: 在张罗晚饭}}
  - {id: shift, start: "20:00", end: "05:45", availability: free, doing: {en: keeping the halt, zh: 在站上值夜班}}
  - {id: looking_up, start: "22:45", end: "23:15", availability: free, doing: {en: "out on the platform, looking up at the lamp", zh: 在站台上望山口的灯}}
  - {id: goods, days: weekday, start: "01:30", end: "02:30", availability: half_busy, doing: {en: booking the night goods through, zh: 在接夜里的货车}}
  - {id: dawn_train, start: "05:45", end: "06:25", availability: busy, doing: {en: seeing the dawn train through, zh: 在接早班车}}
  - {id: sweeping, start: "06:25", end: "07:15", availability: free, doing: {en: sweeping the platform, zh: 在扫站台}}
  - {id: breakfast, start: "07:15", end: "08:00", availability: free, doing: {en: having breakfast before bed, zh: 在吃睡前的那顿早饭}}
  - {id: feast, days: holiday, start: "16:00", end: "20:00", availability: free, doing: {en: making dumplings for the holiday, zh: 在包过节的饺子}}
  - {id: cairn, days: the_night, start: "15:00", end: "17:30", availability: busy, doing: {en: up at the pass, zh: 上山口去了}}
special_days:
  - {id: new_year, name: {en: New Year's Day, zh: 元旦}, dates: 01-01, holiday: true}
  - id: spring_festival
    name: {en: the Spring Festival, zh: 春节}
    dates: [2026-02-17, 2027-02-06, 2028-01-26, 2029-02-13, 2030-02-03, 2031-01-23, 2032-02-11, 2033-01-31, 2034-02-19, 2035-02-08]
    holiday: true
  - id: mid_autumn
    name: {en: the Mid-Autumn Festival, zh: 中秋节}
    dates: [2026-09-25, 2027-09-15, 2028-10-03, 2029-09-22, 2030-09-12, 2031-10-01, 2032-09-19, 2033-09-08, 2034-09-27, 2035-09-16]
    holiday: true
  - {id: the_night, name: {en: the day of the lamp, zh: 点灯的日子}, dates: 01-18}
  - {id: birthday, name: {en: Nana's birthday, zh: 娜娜的生日}, dates: 01-13}
