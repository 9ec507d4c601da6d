# The schedules that the character form offers. Each `doing` must suit any setting, era and age,
# and read well after both "Mira is" and "I'm".
working_days:
  - {id: sleep, start: "23:30", end: "07:00", availability: asleep, doing: {en: asleep, zh: 在睡觉}}
  - {id: morning_work, days: weekday, start: "09:00", end: "12:00", availability: busy, doing: {en: busy with the day's work, zh: 在忙白天的活儿}}
  - {id: midday, days: weekday, start: "12:00", end: "13:00", availability: free, doing: {en: taking a midday break, zh: 在午间休息}}
  - {id: afternoon_work, days: weekday, start: "13:00", end: "17:00", availability: busy, doing: {en: getting through the afternoon's work, zh: 在忙下午的活儿}}
  - {id: lie_in, days: weekend, start: "07:00", end: "08:30", availability: asleep, doing: {en: sleeping late, zh: 在睡懒觉}}
  - {id: chores, days: weekend, start: "10:00", end: "11:30", availability: half_busy, doing: {en: catching up on the week's odd jobs, zh: 在料理攒了一周的杂事}}
studying:
  - {id: sleep, start: "23:00", end: "07:00", availability: asleep, doing: {en: asleep, zh: 在睡觉}}
  - {id: morning_lessons, days: weekday, start: "08:30", end: "12:00", availability: busy, doing: {en: busy with the morning's lessons, zh: 在忙上午的功课}}
  - {id: midday, days: weekday, start: "12:00", end: "13:30", availability: free, doing: {en: taking a break between lessons, zh: 在午间休息}}
  - {id: afternoon_lessons, days: weekday, start: "13:30", end: "16:00", availability: busy, doing: {en: busy with the afternoon's lessons, zh: 在忙下午的功课}}
  - {id: review, days: weekday, start: "17:00", end: "18:00", availability: half_busy, doing: {en: going over the day's lessons, zh: 在温习今天的功课}}
  - {id: lie_in, days: weekend, start: "07:00", end: "09:00", availability: asleep, doing: {en: sleeping late, zh: 在睡懒觉}}
  - {id: study, days: weekend, start: "14:00", end: "16:00", availability: half_busy, doing: {en: doing a little studying, zh: 在用功}}
working_nights:
  - {id: sleep, start: "07:00", end: "14:00", availability: asleep, doing: {en: sleeping after a long night, zh: 在补觉}}
  - {id: getting_ready, days: weekday, start: "20:30", end: "21:00", availability: half_busy, doing: {en: getting ready for the night's work, zh: 在为夜里的活儿做准备}}
  - {id: night_work, days: weekday, start: "21:00", end: "05:00", availability: busy, doing: {en: busy with the night's work, zh: 在忙夜里的活儿}}
  - {id: chores, days: weekend, start: "16:00", end: "17:30", availability: half_busy, doing: {en: catching up on the week's odd jobs, zh: 在料理攒了一周的杂事}}
at_home:
  - {id: sleep, start: "23:30", end: "07:30", availability: asleep, doing: {en: asleep, zh: 在睡觉}}
  - {id: chores, days: weekday, start: "10:00", end: "11:00", availability: half_busy, doing: {en: seeing to a few small things, zh: 在忙些零碎的事}}
  - {id: tidying, days: weekend, start: "10:00", end: "12:00", availability: half_busy, doing: {en: putting the place in order, zh: 在收拾住处}}
