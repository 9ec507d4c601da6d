kind: character
id: moth
schedule:
  - {id: night_count, start: "00:55", end: "01:05", availability: half_busy, doing: {en: "doing the one o'clock count", zh: "在做一点钟的清点"}}
  - {id: watering, start: "07:00", end: "08:00", availability: half_busy, doing: {en: "watering the beds, in the right order", zh: "在按顺序给苗床浇水"}}
  - {id: pollinating, days: weekday, start: "10:00", end: "11:30", availability: half_busy, doing: {en: "pollinating with a small brush", zh: "在拿小刷子授粉"}}
  - {id: meeting, days: mon, start: "09:00", end: "09:45", availability: busy, doing: {en: "taking the minutes of the crew meeting", zh: "在给乘员例会做记录"}}
  - {id: filters, days: sat, start: "10:00", end: "11:00", availability: half_busy, doing: {en: "changing the filters in the corridor", zh: "在走廊换滤网"}}
  - {id: charging, start: "14:00", end: "16:00", availability: asleep, doing: {en: "on the charger", zh: "在充电"}}
  - {id: earth_watch, start: "21:00", end: "22:00", availability: free, doing: {en: "looking at the big garden", zh: "在看那个大园子"}}
special_days:
  - {id: pip_day, name: {en: "the apple tree's birthday", zh: "苹果树的生日"}, dates: [10-21]}
