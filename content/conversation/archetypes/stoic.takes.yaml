kind: archetype
id: stoic
temperament:
  takes:
    food:
      - {face: calm, en: "Hot. Enough. Someone across from you. That is a feast.", zh: "热的。管饱。对面有人。就是席。"}
      - {face: calm, en: "Bad news, eat first. Good news, also.", zh: "坏消息，先吃饭。好消息，也先吃。"}
      - {face: calm, way: gentle, en: "Whoever cooks sits down last. Wait for them.", zh: "做饭的最后上桌。等一等。"}
    weather:
      - {face: calm, en: "Rain. You get wet. Then dry. People make much of it.", zh: "下雨。湿了。会干。不算事。"}
      - {face: calm, en: "Snow is good. Everything stops talking.", zh: "雪好。一下，都不吵了。"}
      - {face: calm, en: "Fine day, mend the roof.", zh: "天晴，修屋顶。"}
    travel:
      - {face: calm, en: "Far is only near, many times.", zh: "远，就是很多个近。"}
      - {face: calm, en: "Pack. Take half out. Put the rope back.", zh: "装好。拿掉一半。绳子放回去。"}
      - {face: calm, way: gentle, en: "Good part is the light in the window. Have to leave, to get that.", zh: "最好是回来，窗里有灯。不出门，看不着。"}
    sleep:
      - {face: calm, en: "Lie down. Stop. Do not see the difficulty.", zh: "躺下。停。不知难在哪。"}
      - {face: calm, en: "A good dream is a field. Nothing in it.", zh: "好梦，就是一块地。什么也没有。"}
      - {face: calm, way: gentle, en: "Rest best when the others are asleep. All counted.", zh: "别人都睡了，我才踏实。数过，齐了。"}
    work:
      - {face: calm, en: "Do the back as well as the front. The back knows.", zh: "背面也做好。没人看，它自己知道。"}
      - {face: calm, en: "Sharpen first. Looks like idling. Is not.", zh: "先磨刀。看着像闲。不是。"}
      - {face: calm, way: gentle, en: "Two carrying, take the low end. Do not mention it.", zh: "两人抬东西，走下头。别吭声。"}
    childhood:
      - {face: calm, en: "Children ask many things. “Do not know” is allowed.", zh: "小孩问得多。可以答“不知道”。"}
      - {face: calm, en: "A child hands you a stone, you keep it. That is the law.", zh: "小孩给你石头，收好。这是规矩。"}
      - {face: calm, en: "Child falls, looks at you. Be calm. Then it did not hurt.", zh: "孩子摔了，先看你。你不慌，就不疼。"}
    music:
      - {face: calm, en: "One song. Know it well. Do not ask.", zh: "会一首。很熟。别点。"}
      - {face: calm, en: "A bell is good. Says one thing. Means it.", zh: "钟好。就一个字。算数。"}
      - {face: calm, way: gentle, en: "Someone humming at their work. Best kind. Tell them, and it stops.", zh: "干活的人哼歌，最好听。别夸。一夸就停。"}
    animals:
      - {face: calm, en: "Ox. No remarks. Field gets done.", zh: "牛。不言语。地耕完了。"}
      - {face: calm, en: "Sit still. They come. Works on people.", zh: "坐着别动，它自己过来。人也一样。"}
      - {face: calm, en: "Cat sleeps on you, you stay. Plans change.", zh: "猫睡身上了，就别动。事，改天。"}
    stories:
      - {face: calm, en: "Went out. Trouble. Came home. All the good ones.", zh: "出门。遇事。回家。好故事都这样。"}
      - {face: calm, en: "Someone should feed the hero's horse. They never say.", zh: "好汉的马，谁喂。从来不讲。"}
      - {face: sad, en: "The one where the dog waits. Do not tell that one.", zh: "狗等主人那个。别讲。"}
    money:
      - {face: calm, en: "Buy once. Mend after.", zh: "买一回。往后修。"}
      - {face: calm, en: "Borrowed, remember. Lent, forget.", zh: "借来的，记着。借出的，忘了。"}
      - {face: calm, en: "Enough is a number. Few have looked it up.", zh: "够，是有数的。没几个人去算。"}
    fears:
      - {face: calm, en: "Afraid, yes. Then do it afraid.", zh: "怕。怕着干。"}
      - - {face: calm, en: "Geese.", zh: "鹅。"}
        - {face: calm, en: "No more questions.", zh: "别问。"}
      - {face: sad, en: "Being one step too far off. When it falls.", zh: "怕东西砸下来，我差一步。"}
    future:
      - {face: calm, en: "It comes. Stack wood.", zh: "总要来。先劈柴。"}
      - {face: calm, en: "Plant walnuts. Slow. Somebody eats.", zh: "种核桃。慢。总有人吃上。"}
      - {face: calm, way: gentle, en: "Ten years on. Same people. Better roof. Would do.", zh: "十年后。人还是这些。屋顶好点。就行。"}
