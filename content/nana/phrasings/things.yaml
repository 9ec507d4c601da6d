# What the things in a scene are called, and the verbs that handle them.
kind: plot
id: before_dawn
verb_words:
  examine: look at | read | search | open | touch | see | go over to | poke around | rummage | pull | look through | look in | written | describe | what does it say | 看 | 摸 | 摸摸 | 搜 | 写着 | 望 | 拉开 | x | view | feel | sniff | smell | tap | what's in | what's on | 瞅 | 闻闻 | 敲敲 | 写的啥 | 再看 | how much | how many | count | what state | 多少 | 几根 | 还剩 | 数数 | 啥情况 | 再看一遍 | reread
  take: take | pick up | pocket | steal | borrow | put on | wear | keep | 偷 | 借 | 穿上 | 揣 | 收起 | 取下 | 带 | 提 | nick | swipe | pinch | help myself to | lend me | 顺走 | 借我 | 借用 | 收下 | 装进兜里 | can I have | can I take | could I have | may I have | 拿来用
  give: give | return | put down | put back | set down | 给 | 放下 | 放回 | 披 | 塞给 | 拿给 | 还回去 | 还你 | here's your | have your
  ask: ask about | how old | how long | tell me about | what | whose | why | who | where | 问 | 问问 | 说说 | 谁的 | 哪来的 | 啥来历 | 打听 | enough | 够
thing_names:
  surroundings: room | surroundings | 四周 | 周围 | 屋子 | 环顾 | look around | area | 屋里 | 环境 | 房间 | where I am | my surroundings | scenery | 四下 | 周遭 | 屋里有啥 | 屋内
  nana: Nana | her | her face | 她 | 娜娜 | 她的脸 | woman | girl | 姑娘 | lady | her eyes | her expression | 女孩 | 妹子 | 她的眼睛
  stove: stove | coal | 炉子 | 火炉 | 炉火 | 煤 | initials | embers | burner | 炉膛 | 炉门
  kettle: kettle | teapot | 水壶 | 茶壶 | pot | 壶 | boiling water | 烧水壶 | 铁壶
  clock: clock | wall clock | 挂钟 | 钟 | 时钟 | 钟表 | pendulum | 钟摆 | 大钟
  telephone: telephone | phone | receiver | 电话 | 听筒 | 话机 | 摇把子
  timetable: timetable | schedule | 时刻表 | 时间表 | train times | departures | arrivals | 车次 | 班次 | 时刻
  window: window | outside | frost | 窗户 | 窗外 | 窗花 | 外面 | 霜花 | windowsill | 窗台 | 窗子 | 冰花
  postcards: postcards | notice board | pictures | photos | notes | 明信片 | 布告栏 | 照片 | 告示 | cards | board | 卡片 | 墙上 | noticeboard | pinboard | bulletin board | 公告栏 | 布告 | 画片 | 风景片
  shelf: bookshelf | shelf | books | 书架 | 架子 | 书 | bookcase | 书柜 | 小说 | novels | paperbacks | 藏书 | 旧书
  luggage: luggage | suitcase | trunk | bags | 行李 | 箱子 | 皮箱 | lost property | baggage | cases | 包裹 | 失物 | lost and found | parcels | 行李箱 | 旅行箱
  bench: bench | seat | 长椅 | 椅子 | 凳子 | chair | 长凳 | 板凳
  plum_sprig: vase | flowers | berries | sprig | 花瓶 | 花 | 红果 | twig | plant | blossom | branch | 花枝 | 梅花 | 树枝 | bouquet | 插花 | 红果子 | 枝子
  drawer: drawer | desk | ticket window | ticket office | 抽屉 | 桌子 | 售票处 | 售票口 | counter | 柜台 | ticket booth | 票房 | 办公桌
  oil: oil | oil can | kerosene | fuel | 灯油 | 油壶 | 煤油 | 油 | jerrycan | canister | 油桶
  watch: watch | pocket watch | lid | 怀表 | 表盖 | 表
  ticket: old ticket | ticket | 车票 | 票
  page: page | logbook page | 那一页 | 这一页 | 那页纸 | torn page | loose sheet | 那页 | 那张纸 | 撕下来的那页 | 撕下的那页 | 纸页
  exercise_book: exercise book | notebook | her book | journal | diary | 练习本 | 本子 | 笔记本 | copybook | 簿子 | 作业本 | 小本本
  jar: jar | the tea she gave me | her tea | 她给的茶 | tea jar | cup | 罐头瓶 | 瓶子 | 杯子 | mug | 茶杯 | 茶缸 | 玻璃罐
  coat: coat | overcoat | uniform | jacket | 大衣 | 制服 | 外套 | greatcoat | 棉大衣 | 军大衣
  matches: matches | matchbox | 火柴 | match | 火柴盒 | 洋火
  sweets: sweets | candy | 奶糖 | 糖 | toffees | 大白兔 | 糖块
  signpost: signpost | sign | 路牌 | 指示牌 | 牌子 | 路标 | fingerpost | waymarker | 木牌 | 指路牌
  footprints: footprints | tracks | prints | 脚印 | 足迹 | footsteps | 鞋印 | boot marks | paw prints | 脚印子 | 爪印
  trestle: trestle | bridge | gorge | 栈桥 | 桥 | 峡谷
  brazier: brazier | bucket | icicles | 火盆 | 桶 | 冰凌 | oil drum | tally | 炭盆 | fire bucket | 火桶 | 冰溜子 | 冰柱
  lantern: lantern | 号志灯 | 马灯 | 提灯 | 灯笼 | 手提灯 | hand lamp | storm lantern | 风灯
  lamp: lamp | signal | mast | ladder | flame | 信号灯 | 灯架 | 梯子 | 火苗 | 灯 | wick | lens | damage | crack | 灯芯 | 灯捻 | 裂缝 | broken glass | shards | 碎成 | 碎片
  cairn: cairn | stones | red wool | grave | 石堆 | 石头 | 红毛线 | marker | 石头堆 | 红线
  logbook: logbook | log | 日志 | 值班日志
  levers: levers | lever | 扳杆 | 拉杆 | 操纵杆 | switches | 扳手 | 把手 | 杆子 | 道岔 | 扳道杆 | 手闸
  oilskin: oilskin | raincoat | 雨衣 | 油布 | slicker | waterproof | cape | 雨披 | 油布衣
