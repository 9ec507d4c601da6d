kind: worldbook
id: the_line
entries:
  - id: lamp
    keys: [lamp, signal, pass, 信号灯, 山口]
    text:
      en: The oil lamp at the pass tells a driver where to brake for the descent. The dawn train has no radio.
      zh: 山口那盏油灯告诉司机从哪儿开始刹车下坡。早班车上没有电台。
  - id: ways
    when: {daily: false}
    keys: [trestle, bridge, tunnel, 栈桥, 隧道]
    text:
      en: Two ways lead to the pass. The trestle is short and icy; the tunnel path is long and safe.
      zh: 上山口有两条路：栈桥近，但结着冰；隧道远，但稳当。
  - id: telephone
    when: {daily: false}
    keys: [telephone, phone, dispatch, Baihualing, 电话, 调度, 白桦岭]
    text:
      en: The train starts from Baihualing, beyond the pass. The wire to it is down but sometimes touches for a minute, so Nana must stay by the telephone to pass on the order to hold the train.
      zh: 早班车从山那边的白桦岭始发。去那边的电话线断了，偶尔被风搭上一两分钟，所以娜娜必须守着电话，好把扣车命令传过去。
  - id: food
    when: {daily: false}
    keys: [hungry, eat, food, noodles, tea, 饿, 吃, 面条, 茶]
    text:
      en: The halt has potatoes and over-stewed tea. Nana keeps dried noodles, never cooks them, and will not say why.
      zh: 站上只有土豆和泡过头的茶。娜娜存着一把挂面，从来不煮，也不说为什么。
  - id: fares
    when: {daily: false}
    keys: [story, stories, tale, exercise book, 故事, 练习本]
    text:
      en: Whoever is stranded at the halt pays one story for the stove. Nana writes them down, and has never put in her own.
      zh: 困在站上的人烤火不要钱，交一个故事就行。娜娜都记下来，唯独没记过自己的。
  - id: period
    when: {daily: false}
    keys: [mobile, cell, internet, computer, helicopter, 手机, 网络, 电脑, 直升机]
    text:
      en: It is 1987 in the northern mountains. Nobody here has heard of mobile phones or the internet.
      zh: 这是一九八七年的北方山区，没人听说过手机和网络。
  - id: daily_ways
    when: {daily: true}
    keys: [trestle, bridge, tunnel, 栈桥, 隧道]
    text:
      en: Two ways lead to the pass. The trestle is short and has no handrail; the tunnel path is long and safe.
      zh: 上山口有两条路：栈桥近，但没有栏杆；隧道远，但稳当。
  - id: daily_telephone
    when: {daily: true}
    keys: [telephone, phone, dispatch, Baihualing, 电话, 调度, 白桦岭]
    text:
      en: The crank telephone reaches Baihualing, beyond the pass, and Mrs Ma at Dispatch. The depot holds a call every Wednesday.
      zh: 手摇电话通山那边的白桦岭，也通调度马大姐。段里每个礼拜三开电话会。
  - id: daily_trains
    when: {daily: true}
    keys: [train, trains, timetable, goods, 火车, 时刻表, 货车]
    text:
      en: Trains stop at 06:10, 17:25 and 22:40. Goods trains pass at noon, and at about two on weekday nights.
      zh: 停站的车有三趟：六点十分、十七点二十五、二十二点四十。货车中午过一趟，平日夜里两点来钟还有一趟。
  - id: daily_food
    when: {daily: true}
    keys: [hungry, eat, food, tea, 饿, 吃, 茶]
    text:
      en: Nana lives on potatoes, cabbage, her own beans and over-stewed tea. She shops at the valley market on Saturdays.
      zh: 娜娜平日吃土豆、白菜和自己种的豆角，喝泡过头的茶。礼拜六下山赶集。
  - id: daily_fares
    when: {daily: true}
    keys: [story, stories, tale, exercise book, 故事, 练习本]
    text:
      en: Whoever waits at the halt pays one story. Nana writes it down, with what they had on their feet.
      zh: 在站上等车的人，一人交一个故事。娜娜都记下来，还注上那人穿的什么鞋。
  - id: daily_period
    when: {daily: true}
    keys: [mobile, cell, internet, computer, helicopter, 手机, 网络, 电脑, 直升机]
    text:
      en: These are the northern mountains in the days of steam. Nobody here has heard of mobile phones or the internet, though Nana likes to be told.
      zh: 这是还跑蒸汽机车的北方山区，没人听说过手机和网络，不过娜娜爱听人讲。
