kind: plot
id: film_night
open_ended: true
title: {en: Film Night, zh: 放电影的晚上}
lead: nana
company: [nana, xiaoman, shenyan]
persona: traveller
worldbooks: the_evening
starts: 1987-12-12T18:20
first_scene: waiting_room
tuning: {failed_push_minutes: 1}
goal: {en: "No train tonight. Speak to anyone by name, to them all, or just listen.", zh: 今晚没车了。叫名字跟谁聊都行，也可以问大家，或者只是听着。}
later_goals:
  - if: {flag: over}
    goal: {en: The film is over and the stove is warm. Stay and talk as long as you like., zh: 电影散了，炉子还热。想聊到什么时候都行。}
  - if: {flag: nearly_eight, not: {flag: observed}}
    goal: {en: "At 20:00 Shen Yan must look at the sky.", zh: 二十点整，沈砚得看天。}
  - if: {flag: power_cut}
    goal: {en: The lights have gone. There is no hurry., zh: 停电了。不急。}
  - if: {flag: sheet_up}
    goal: {en: "See a film through, one way or another. There is time to talk.", zh: 好歹把一场电影看下来。聊天的工夫有的是。}
style:
  en: >-
    An ordinary snowy evening among friends. The lamp at the pass is burning, nobody is in danger, and nothing is urgent. Concrete detail, dry humour,
    silence. Nobody explains their own feelings. They tease each other fondly, and make room for the traveller.
  zh: 朋友之间一个寻常的雪夜。山口的灯亮着，没人遇险，也没有急事。细节具体，幽默克制，留白。没有人解释自己的心情。三个人互相打趣，也给旅客留着位置。

opening:
  - {sound: sounds/door.ogg, en: "Snow has cancelled the 17:25. The waiting room at Wangxuetai holds a stove, two benches, a heap of iron boxes, and an argument.", zh: 下雪，十七点二十五那趟车停运了。望雪台的候车室里有一个炉子，两条长椅，一堆铁皮箱子，还有一场争论。}
  - {say: xiaoman, face: sulky, pose: prop, en: "You said light snow! I've got a whole village sitting on stools, two stops down, looking at a wall!", zh: 你说的是小雪！两站地以外，一村子人正坐在板凳上看墙呢！}
  - {say: shenyan, face: deadpan, pose: gesture, en: Each flake is light., zh: 每一片都很小。}
  - {say: nana, face: calm, pose: stand, en: "Another one. Shut the door, please. I'm Nana, I keep the halt. There's nothing until morning, and the stove is free.", zh: 又来一位。劳驾把门带上。我叫娜娜，这站归我管。天亮以前没车了，烤火不要钱。}
  - {say: xiaoman, face: excited, pose: gesture, en: "Lin Xiaoman, county film team! Oh, that was a lovely entrance, with the snow behind. Could you do it again?", zh: 县电影队，林小满！哎呀，你这个出场真好，背后还飘着雪。能再进来一遍吗？}
  - {say: nana, face: wry, en: "And that's Shen Yan, from the weather station. His wire's down, so he's walked six kilometres to use my telephone. He said eleven numbers.", zh: 那位是沈砚，山顶气象站的。他的线断了，走了六公里来借我的电话。一共说了十一个数。}
  - {say: shenyan, face: calm, en: Twelve. Good evening. Your left shoe is letting in., zh: 十二个。晚上好。你左脚的鞋进水了。}
  - {say: nana, face: calm, en: "If you want one of us, say the name first, or you'll get Xiaoman. Ask us all, and take your chances. Or just sit and listen; we run without passengers.", zh: 想找谁说话，先叫名字，不然接话的准是小满。问大家也行，谁答算谁。光坐着听也行，我们没旅客也照开。}
  - {act: xiaoman, face: surprised, pose: stand, en: "Xiaoman has stopped moving. She looks at the boxes, then at the long bare wall, then at the benches, and her lips count to three.", zh: 小满忽然不动了。她看看箱子，看看那面空墙，又看看长椅，嘴里悄悄数到了三。}
  - {say: xiaoman, face: excited, en: "That's an audience. Nana, that's an audience! Who'll take the other end of a sheet?", zh: 这不就是观众嘛。娜娜，有观众了！谁来帮我扯床单那头？}

idle_suggestions:
  - {en: I warm my hands at the stove., zh: 我在炉边烤烤手。}
  - {en: I watch the snow for a while., zh: 我看一会儿雪。}

scenes:
  - id: waiting_room
    name: {en: Waiting room, zh: 候车室}
    description: {en: "Two benches, a stove and kettle, a wall clock, a ticket window, a crank telephone, and Xiaoman's projector. Snow ticks against the glass.", zh: 两条长椅，炉子和水壶，挂钟，售票窗口，一部手摇电话，还有小满的放映机。雪粒敲着玻璃。}
    goal: {en: "Let the traveller get to know all three. Xiaoman wants to show a film, but it can wait for talk.", zh: 让旅客慢慢认识这三个人。小满想放电影，不过聊天要紧，电影等得起。}
    backdrops:
      - if: {flag: power_cut}
        picture: scenes/waiting_room_dark.webp
        light: {left: "#E0B8A8", right: "#9CA0D4", left_rim: "#FF8848", right_rim: "#7098F0"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: Interval, zh: 幕间}
        ambience: [ambience/stove.ogg, ambience/clock.ogg, ambience/wind_indoors.ogg]
      - if: {flag: lights_down}
        picture: scenes/waiting_room_dark.webp
        light: {left: "#F0DCD4", right: "#D0D4F4", left_rim: "#FF9E66", right_rim: "#E0ECFF"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: The picture, zh: 正片}
        ambience: [ambience/stove.ogg, ambience/wind_indoors.ogg]
        music: music/tale.ogg
      - picture: scenes/waiting_room.webp
        light: {left: "#FFF7EB", right: "#E6DEFA", left_rim: "#FF9E66", right_rim: "#80A8FF"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: Snowed in, zh: 雪天留客}
        ambience: [ambience/stove.ogg, ambience/clock.ogg, ambience/wind_indoors.ogg]
        music: music/stove.ogg
  - id: platform
    name: {en: Platform, zh: 站台}
    description: {en: "One lamp, one name board, and the mountain somewhere above.", zh: 一盏灯，一块站牌，山在头顶上的什么地方。}
    backdrops:
      picture: scenes/platform.webp
      light: {left: "#F8E4D4", right: "#BCC4F0", left_rim: "#FFC070", right_rim: "#98B4F0"}
      weather: snow
      chapter: {en: Twenty hundred hours, zh: 二十点}
      ambience: ambience/wind.ogg
    exits: [{to: waiting_room}]
---
kind: persona
id: traveller
title: {en: The traveller, zh: 旅人}
name: {en: You, zh: 你}
description: {en: "An adult in city shoes, with a ticket for a train that is not coming.", zh: 一个穿着城里皮鞋的成年人，手里那张票的车不来了。}
age: {stated: 27}
skills: {athletics: 50, craft: 50, notice: 50, persuade: 50, stealth: 50, luck: 50}
---
kind: worldbook
id: the_evening
entries:
  - id: stranded
    keys: [train, cancelled, morning, mule, 火车, 停运, 天亮, 骡子]
    text: {en: "The 17:25 is cancelled and the next train is at 06:10. Xiaoman was taking her films two stops down; her mule and generator went ahead by road.", zh: 十七点二十五的车停运，下一趟是早上六点十分。小满本要带着片子坐两站；骡子和发电机走山路先过去了。}
  - id: readings
    keys: [reading, readings, observation, summit, wire, 观测, 山顶, 电话线]
    text: {en: "Shen Yan's wire is down, so he came to telephone. Clockwork pens are recording on the summit. He will take the 20:00 sky from the platform, and climb back for 02:00.", zh: 沈砚的电话线断了，下山来报数。山顶有自记仪器走着。二十点他在站台上看天，夜里两点以前再爬回去。}
  - id: films
    keys: [film, films, movie, reel, 电影, 片子]
    text: {en: "Three films are dry enough to show. In The Iron Ladle a cook fights forty bandits. In The Countess Is Not at Home, she is. In How to Raise a Pig, everyone cheers for thin Pig Number Four.", zh: 没受潮的片子有三部：《铁勺大侠》，伙夫打四十个土匪；《伯爵夫人不在家》，其实她在；《怎样养好一头猪》，人人都向着瘦瘦的四号猪。}
  - id: period
    keys: [mobile, internet, computer, 手机, 网络, 电脑]
    text: {en: It is 1987 in the northern mountains. Nobody here has heard of mobile phones or the internet., zh: 这是一九八七年的北方山区，没人听说过手机和网络。}
