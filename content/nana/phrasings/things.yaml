kind: plot
id: before_dawn
verb_words:
  examine: look at | examine | inspect | check | study | read | 看看 | 查看 | 检查 | 观察 | 打量 | 瞧瞧
  take: take | pick up | grab | pocket | steal | 拿 | 拿起 | 捡起 | 带上 | 偷
  give: give | hand | offer | return | 给 | 递给 | 交给 | 还给 | 送给
  ask: ask about | tell me about | what is | whose is | 问问 | 是什么 | 说说 | 是谁的
thing_names:
  surroundings: around | room | surroundings | place | 四周 | 周围 | 屋子 | 环顾
  nana: Nana | her | her face | 她 | 娜娜 | 她的脸
  stove: stove | fire | coal | 炉子 | 火炉 | 炉火 | 煤
  kettle: kettle | teapot | 水壶 | 茶壶
  clock: clock | wall clock | 挂钟 | 钟
  telephone: telephone | phone | receiver | 电话 | 听筒
  timetable: timetable | schedule | 时刻表
  window: window | outside | frost | 窗户 | 窗外 | 窗花 | 外面
  postcards: postcards | notice board | pictures | photos | notes | 明信片 | 布告栏 | 照片 | 告示
  shelf: bookshelf | shelf | books | 书架 | 架子 | 书
  luggage: luggage | suitcase | trunk | bags | 行李 | 箱子 | 皮箱
  bench: bench | seat | 长椅 | 椅子 | 凳子
  plum_sprig: vase | flowers | berries | sprig | 花瓶 | 花 | 红果
  drawer: drawer | desk | ticket window | ticket office | 抽屉 | 桌子 | 售票处 | 售票口
  oil: oil | oil can | can | kerosene | fuel | 灯油 | 油壶 | 煤油 | 油
  watch: watch | pocket watch | lid | 怀表 | 表盖 | 表
  ticket: old ticket | ticket | 车票 | 票
  page: page | logbook page | 那一页 | 这一页 | 那页纸
  exercise_book: exercise book | notebook | her book | journal | diary | 练习本 | 本子 | 笔记本
  jar: jar | tea jar | cup | 罐头瓶 | 瓶子 | 杯子
  coat: coat | overcoat | uniform | jacket | 大衣 | 制服 | 外套
  matches: matches | matchbox | 火柴
  sweets: sweets | candy | 奶糖 | 糖
  signpost: signpost | sign | 路牌 | 指示牌 | 牌子
  footprints: footprints | tracks | prints | 脚印 | 足迹
  trestle: trestle | bridge | gorge | 栈桥 | 桥 | 峡谷
  brazier: brazier | bucket | icicles | 火盆 | 桶 | 冰凌
  lantern: lantern | 号志灯 | 马灯 | 提灯
  lamp: lamp | signal | mast | ladder | flame | 信号灯 | 灯架 | 梯子 | 火苗 | 灯
  cairn: cairn | stones | red wool | grave | 石堆 | 石头 | 红毛线
  logbook: logbook | log | 日志 | 值班日志
  levers: levers | lever | 扳杆 | 拉杆 | 操纵杆
  oilskin: oilskin | raincoat | 雨衣
