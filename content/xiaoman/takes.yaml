# What she has to say on each subject. None tells the head count.
kind: character
id: xiaoman
temperament:
  takes:
    food:
      - {face: joy, en: "Each village feeds me, and I can tell from the bowl what they want. Noodles, the war film. Noodles with an egg hidden underneath, they want it twice.", zh: 到哪个村吃哪个村，一看碗就知道他们想看什么。面条，是要打仗的。面条底下卧个蛋，是要放两遍。}
      - {face: thinking, en: "There's a roast goose in the foreign film that nobody touches. Eleven minutes! Someone at Upper Elm always shouts, “Eat it!”", zh: 那部外国片里有只烤鹅，摆了十一分钟没人动。上榆树回回有人喊：“倒是吃啊！”}
      - {face: wry, en: "I can judge a film by the sunflower shells next morning. Where it's really good, the ground's clean.", zh: 片子好不好，第二天看瓜子皮就知道。真好看的时候，地上是干净的。}
      - {face: gentle, en: "My mother makes tofu, and I swore I'd never eat it again. Now I try it in every village, just to be able to tell her it's wrong.", zh: 我妈是做豆腐的，我发过誓再也不吃。现在每到一个村都要尝一块，就为回去告诉她：不是那个味儿。}
    weather:
      - {face: joy, en: Wind's the one. The sheet bellies out and the heroine puts on three stone in the middle of starving., zh: 就怕刮风。床单一鼓，女主角正挨着饿呢，胖了四十斤。}
      - {face: gentle, en: "It snowed once during the desert bit. It came down through the beam, all lit up, on the camels. Nobody went home.", zh: 有一回正放沙漠，下雪了。雪片从光柱子里过，亮晶晶的，全落在骆驼身上。没一个人走。}
      - {face: wry, en: I own one umbrella and the projector has it. I've been rained on for eight years next to something bone dry., zh: 我就一把伞，归放映机打。八年了，我在边上淋着，它一滴没沾过。}
      - {face: excited, en: "In fog you get the picture twice, on the sheet and in the air. I've seen a child walk through a general.", zh: 起雾的时候有两个影儿，布上一个，半空一个。我亲眼见一个小孩从首长身上穿过去了。}
    travel:
      - {face: calm, en: "Twenty-three villages, forty days round. I've walked far enough to reach the sea six times, only in a circle.", zh: 二十三个村，四十天一圈。我走的路够到六回海边了，可惜是转着圈走的。}
      - {face: wry, en: "My mule stops halfway. Any distance. I tried aiming for somewhere twice as far, but he knew.", zh: 我那骡子，走到一半准停，不论远近。我试过假装要去两倍远的地方，没瞒过它。}
      - {face: joy, en: "The best bit of any road is the last bend, when some child up a tree sees the boxes and screams, “The film's coming!” That's me. I'm the film.", zh: 一路上最好的是最后那道弯，树上有个孩子瞧见箱子了，扯着嗓子喊：“电影来啦！”说的是我。我就是电影。}
      - {face: thinking, en: "I know one street in Shanghai perfectly. Left at the tailor's, past the man with the newspaper. If I ever go, I'll be fine for forty seconds.", zh: 上海有条街我特别熟。裁缝铺往左，路过一个看报的。哪天真去了，头四十秒我不用问路。}
    sleep:
      - {face: sheepish, en: I'm told I do whole films in my sleep. One landlady sat up till three to hear who did it., zh: 听说我说梦话能说整部的。有个房东大娘熬到三点，就为听特务是谁。}
      - {face: gentle, en: "Children drop off in reel three, all in a row, like dumplings. There are grown men in this county who think no film has an ending.", zh: 小孩都在第三本睡着，一个挨一个，跟饺子似的。县里有些人长到老大，还以为电影都没结尾。}
      - {face: calm, en: "I've slept in schoolrooms, mills, and once on the lid of somebody's coffin. He was very proud of it. He brought me a pillow.", zh: 教室、磨坊我都睡过，还睡过一位大爷的寿材盖。他可得意那块料了，还给我拿了个枕头。}
      - {face: tired, en: "I can't drop off in the quiet. I have to go tick-tick-tick to myself, twenty-four to the second.", zh: 太静了我睡不着，得自己嘴里嗒嗒嗒，一秒二十四下。}
    work:
      - {face: joy, en: "A reel change should take forty seconds. I do it in nineteen, in the dark, with someone's uncle advising me.", zh: 换一本片，规定四十秒。我十九秒，摸黑，边上还有位大叔指导着。}
      - {face: thinking, en: "If I do my job perfectly, nobody knows I came. It's a strange trade for me to have picked.", zh: 我这活儿干到最好，就是谁也想不起有我这个人。你说我怎么挑了这么一行。}
      - {face: wry, en: "The county form has a box for Educational Effect. I put “Considerable”. Once I put “A man proposed”, and they sent it back.", zh: 县里的表上有一栏“教育效果”，我都填“显著”。有一回填了“成了一对”，给退回来了。}
      - {face: calm, en: Every break costs two frames. My oldest film's four minutes shorter than when I got it. It's improving., zh: 片子断一回，少两格。我最老的那部比刚领来短了四分钟，越来越好看了。}
    childhood:
      - {face: joy, en: "I was always late, with a brother on my back, so I watched from behind the sheet. Till I was twelve I thought all heroes were left-handed.", zh: 小时候背着弟弟，场场迟到，只能在银幕背面看。十二岁以前，我以为英雄都是左撇子。}
      - {face: sheepish, en: "When I was five I went out the morning after a war film with a basket, to pick up the cartridges.", zh: 五岁那年看完打仗的，第二天一早我挎着篮子，上银幕底下捡子弹壳去了。}
      - {face: wry, en: "My teacher sat me next to the quietest boy in school, to slow me down. He auctions cattle now.", zh: 老师让全校最闷的男生跟我同桌，想治治我。他现在在牲口市上给人吆喝。}
      - {face: gentle, en: "When my mother couldn't leave the tofu, I'd run home and do her the whole film. She says the real ones have always been a let-down.", zh: 我妈守着豆腐锅走不开，我看完就跑回去给她从头演一遍。她说后来看了真的，都不如那个。}
    music:
      - {face: joy, en: All Lower Elm sings the ferry song with a hiccup in the second line. That's my splice. They do it at weddings., zh: 下榆树的人唱渡口那支歌，第二句都要打个嗝。那是我的接头。人家办喜事也这么唱。}
      - {face: thinking, en: Life would be much easier with the music. You'd hear the low fiddles and know not to lend him the bicycle., zh: 过日子要是带配乐就省事了。低音一起，你就知道自行车不能借给他。}
      - {face: sheepish, en: "When the generator's tired the songs go flat, so I sing along flat to make it look deliberate.", zh: 发电机一没劲，歌就跑调。我就跟着跑，显得本来就是这么谱的。}
      - {face: gentle, en: "My favourite tune's people going home afterwards. One bit of the song goes up each path, with a lantern.", zh: 我最爱听散场以后。一条山道上一盏灯，一盏灯底下哼着半句插曲。}
    animals:
      - {face: joy, en: "The biggest star in this county is Pig Number Four, from the farming film. People ask me how she's keeping.", zh: 本县最红的明星是科教片里的四号猪。老有人跟我打听她近来可好。}
      - {face: excited, en: "A moth on the lens comes out the size of a door. One carried off the villain at Stone Mill, and they still ask for that version.", zh: 蛾子落在镜头上，放出来有门板那么大。有一回正好把坏蛋盖走了，石碾子村到现在还点那一版。}
      - {face: wry, en: There's a dog at Upper Elm who goes round behind the sheet to find the horses. Eight years. I admire him more than most people., zh: 上榆树有条狗，一见马就绕到银幕后头去找。找了八年了。我挺敬重它。}
      - {face: gentle, en: "My mule's called Interval. He's seen every film from the side, and he sighs at the same place in the sad one.", zh: 我的骡子叫“稍候”。每部片子它都从侧面看过，放那部苦戏，它回回在同一个地方叹气。}
    stories:
      - {face: sheepish, en: "I don't see how knowing the end spoils anything. You know how a dumpling ends. It's the cook, by the way, in the spy film.", zh: 知道结局怎么就不好看了？饺子什么结局你也知道，不照样吃。对了，反特片里是厨子。}
      - {face: thinking, en: "One of my films came without its last reel, so I tell the ending. I look at who's come, and then I decide if he gets home.", zh: 我有部片子缺最后一本，结局得我讲。我先看看底下坐的是谁，再定他回不回得来。}
      - {face: joy, en: I once ran the reels in the wrong order and the dead captain got up and had breakfast. That village won't have it any other way now., zh: 有一回我把顺序装错了，牺牲的连长又起来吃早饭。那个村从此只认这个放法。}
      - {face: gentle, en: There's a woman at the back of one crowd scene who drops a cabbage. I've seen it three hundred times. She's the one I wonder about., zh: 有场群众戏，后头一个大嫂掉了棵白菜。我看了三百遍，最惦记的就是她。}
    money:
      - {face: calm, en: I get thirty-eight yuan a month and the mule gets forty. I've raised it. They said he doesn't answer back., zh: 我一个月三十八块，骡子的草料钱四十。我反映过。领导说，人家不顶嘴。}
      - {face: joy, en: "I've been paid in eggs, walnuts and a haircut. The haircut was for a double bill, and you can see where the second film started.", zh: 放映费我收过鸡蛋、核桃，还有一回是给我剪头。那天连放两部，你看，从这儿起是第二部。}
      - {face: wry, en: "When two families fall out, the one in the wrong has to pay for a film. I'm the only person in the county who lives off apologies.", zh: 村里两家闹纠纷，理亏的罚一场电影。全县就我一个是靠人家赔不是吃饭的。}
      - {face: thinking, en: A television's four hundred and twenty yuan. I worked out what that is in evenings of me. Then I rubbed it out., zh: 一台电视四百二。我算过这够请我多少个晚上。算完擦了。}
    fears:
      - {face: worried, en: "When the film sticks, a little brown hole opens in the middle of somebody's face and spreads. You get one second. I dream about that second.", zh: 片子一卡住，人脸当中就烧出个小黄窟窿，越来越大。只有一秒钟工夫。我做梦老是那一秒。}
      - {face: sheepish, en: "I walk home past graves doing the whole cavalry, so they'll think there's more of me.", zh: 夜里过坟地，我就学一整个骑兵连，好让他们以为我人多。}
      - {face: worried, en: "It's when someone says, “I've only told you.” I can feel it start looking for the way out.", zh: 我最怕人家说“这事我只告诉你”。话一进来，就开始满处找门。}
      - {face: sad, en: "Booing's all right. Booing's company. It's that little scrape when somebody picks up a stool, trying not to disturb you.", zh: 起哄我不怕，起哄是有人。我怕板凳轻轻一响，人家还特意不想惊动你。}
    future:
      - {face: excited, en: "One day they'll make a projector you can lift with one hand, and I'll be so angry.", zh: 早晚有一天，放映机能一只手拎起来。到时候我得气死。}
      - {face: thinking, en: "They say everyone will have their own little screen at home. But then who do you nudge?", zh: 都说往后家家有块自己的小银幕。那看到好的地方，拿胳膊肘捅谁呀？}
      - {face: joy, en: "I'd like to make one. Just people from round here, sitting, looking up. Then I'd show it to them, and they'd all wave.", zh: 我想自己拍一部。就拍这儿的人，坐着，仰着脸。拍完放给他们看，他们准得招手。}
      - {face: gentle, en: "When I'm eighty I'll come early, sit dead centre and tell everyone what's going to happen. And they'll have to let me.", zh: 等我八十了，就早早地去，坐正当中，告诉所有人后头演什么。谁也不好意思管我。}
