# From the fork to the lamp, and down again.
kind: plot
id: before_dawn
phrasings:
  study_the_trestle:
    keywords: trestle | planks | ice
    phrases:
      - I look at the trestle | is the trestle safe? | can the trestle be crossed? | how icy is the trestle? | I test the first plank | I check the trestle for ice | I look at the trestle first | will the trestle hold? | I size up the trestle | which way is safer? | I take a closer look at the trestle | I check the planks | how slippery is it? | I look down into the gorge | does it look solid?
      - 我看看栈桥 | 栈桥安全吗？ | 桥能走吗？ | 桥上结冰了吗？ | 我先检查一下桥面 | 桥结实不结实？ | 我试试桥稳不稳 | 我仔细观察栈桥 | 哪条路安全？ | 我看看桥面滑不滑 | 我探头看看桥下
  call_out:
    keywords: shout
    phrases:
      - I shout | is anyone there? | hello? anyone? | I shout hello | I call for help | I shout into the dark | I shout into the tunnel | help! | can anyone hear me? | hello
      - 有人吗？ | 我大喊一声 | 喂，有人在吗？ | 我朝隧道里喊 | 救命 | 我大声呼救 | 喂 | 我叫一声 | 谁在那儿？
  cross_the_trestle:
    replies: I cross | I cross it anyway | I step onto it | I start across | I walk on | I'm going | let's go | go for it | I go anyway | I'm still going | 我要过去 | 我就要过 | 我走上去 | 我迈步上去 | 走吧 | 过 | 上 | 冲 | 我还是要过 | 我还是要走 | 我还是要去 | 照走
    follows: cross_the_trestle
    asked: [study_the_trestle, ask_trestle]
    instead: down_by_the_trestle
    needs: [trestle | shortcut | left | 左]
    unless: look | test | first plank | approach | burn | jump off | photo | past | leave | away | consider | 跳 | 烧 | 绕 | 桥头 | 桥边 | 跟前
    phrases:
      - I cross the trestle | I'll take the trestle | I go by the trestle | I take the shortcut | the trestle | trestle it is | I go left | I take the left way | I step onto the trestle | I risk the trestle | I choose the trestle | I carefully walk across the trestle | I crawl across the trestle slowly | I run across the trestle | I use the trestle | no time, I'm taking the trestle | I head for the trestle | I start across the trestle | I inch out over the trestle | I make my way over the trestle | I walk out on the trestle | I dash over the trestle | I pick my way along the trestle | the left-hand way | I decide on the trestle | I chance the trestle | I'll save time and take the trestle | I go straight over the trestle | I cross the trestle on my hands and knees | I turn left onto the trestle | I'm going to try the trestle | I set off across the trestle | I go up by the trestle | I go left over the trestle
      - 走栈桥 | 过桥 | 我从桥上过去 | 我抄近路 | 我走近路 | 我选栈桥 | 走左边 | 往左走 | 我踏上栈桥 | 我上桥 | 我小心翼翼地过桥 | 时间紧，走栈桥 | 我冒险走栈桥 | 我爬过栈桥 | 栈桥 | 我硬着头皮过桥 | 我扶着铁轨过桥 | 我一步一步挪过栈桥 | 我从栈桥走 | 为了赶时间我走栈桥 | 我手脚并用爬过栈桥 | 我拐向左边的栈桥 | 我深吸一口气走上栈桥 | 我走栈桥上山 | 我走上栈桥
  take_the_tunnel:
    keywords: tunnel | long way
    asked: ask_tunnel
    instead: [down_by_the_tunnel]
    phrases:
      - I take the tunnel | the tunnel | tunnel it is | I go through the tunnel | I go into the tunnel | I take the long way | I go right | I take the right way | I choose the tunnel | I head for the tunnel | I follow the footprints | I play it safe | better safe than sorry | I'm not crossing the trestle | I avoid the trestle | the tunnel is safer | I use the tunnel | no bridge | not the trestle | I keep my promise and go round | I go around | the right-hand way | I stick to the tunnel | I'm not risking the trestle, I take the tunnel | the long way is fine | I turn right toward the tunnel | I take the slow way | I set off toward the tunnel | I go on by the tunnel | I go up by the tunnel
      - 走隧道 | 隧道 | 我进隧道 | 我穿过隧道 | 我绕远路 | 我选隧道 | 走右边 | 往右走 | 我跟着脚印走 | 安全第一 | 我走安全的那条路 | 我不走栈桥 | 我从隧道过去 | 我钻隧道 | 我往隧道那边走 | 不过桥 | 我绕过去 | 稳妥点 | 多走一个小时也走隧道 | 我拐进右边的隧道 | 我不冒险，走隧道 | 我走隧道上山
  turn_back:
    keywords: go back | give up
    instead: [climb_down, down_by_the_tunnel]
    phrases:
      - I turn back | I go back to the halt | I give up | I can't do this | I go down | I return to the halt | I go back to Nana | this is too much for me, I'm going back | I can't go on | I give up and go back | this was a mistake | I'm going home | I retreat to the halt | I can't make it, I'm going back | I'm not cut out for this | I lose my nerve and go back
      - 我回去 | 我回车站 | 我放弃 | 我不行了 | 我下山 | 我走不动了，回去吧 | 我回去找娜娜 | 算了，不去了 | 我不上去了 | 我打退堂鼓 | 撤 | 我后悔了 | 我不干了 | 我做不到，我回去 | 这路没法走，回去
  light_the_lamp:
    keywords: wick | 灯芯
    asked: zhou_on_the_lamp
    instead: [walk_on, set_out]
    phrases:
      - I light the lamp | light it | I fill the lamp with oil | I pour the oil in | I climb the ladder | I climb the mast and light the lamp | I strike a match | I light the wick | I try to light the lamp again | I get the lamp going | I go up to the lamp | I warm the wick and light it | I use the matches on the lamp | I turn on the lamp | I climb up | I get the lamp lit | I go up the ladder with the oil | I try another match | I thaw the wick and strike three matches | I climb the rungs and refill the lamp | I do what I came for
      - 点灯 | 我把灯点亮 | 我给灯加油 | 我把油倒进去 | 我爬上梯子 | 我爬上灯架点灯 | 我划火柴 | 我点燃灯芯 | 我再点一次 | 我添油点火 | 我焐热灯芯再点 | 我爬上去 | 我用火柴点灯 | 我把灯点上 | 我提着油爬上灯架 | 我暖好灯芯，划三根火柴 | 我爬上去灌油点火
  use_the_jar:
    keywords: jar
    phrases:
      - I use the jar | I put the jar over the flame | I cover the flame with the jar | I use the jar as the glass | I replace the glass with the jar | I knock the bottom out of the jar | I fix the lamp with the jar | I try the jar | I put the jar on the lamp | I shield the flame with the jar | the jar might fit | I grab the jar and cover it | I empty the jar and fit it over the wick | I break the bottom off the jar and set it on the lamp
      - 用罐头瓶 | 我把罐头瓶罩在火苗上 | 我用瓶子当灯罩 | 我把瓶子扣在灯上 | 我敲掉瓶底 | 我用罐头瓶挡风 | 拿罐头瓶代替玻璃 | 试试那个瓶子 | 我把茶倒了，用瓶子套住火 | 我用罐头瓶修灯 | 我拿罐头瓶罩上 | 我把罐头瓶的底敲掉套上去 | 我掏出罐头瓶罩住火
  mend_the_lamp:
    keywords: mend | pane
    phrases:
      - I fix the lamp | I repair the glass | I take a pane from the hut window | I use the window glass | I make a new glass | I rig a windbreak | I find something to replace the glass | I wire a pane onto the lamp | I build a cover for the lamp | I try to fix it | I take out a pane and fit it | I look for spare glass | I patch the lamp | I break a pane out of the window and wire it on | I improvise a new chimney
      - 修灯 | 我修灯罩 | 我拆一块窗玻璃 | 我用小屋的窗户玻璃 | 我做个新灯罩 | 我找东西代替灯罩 | 我换块玻璃 | 我用铁丝绑一块玻璃 | 我想办法修好它 | 我做个挡风的罩子 | 我找块玻璃装上 | 我从窗户上卸块玻璃绑上去 | 我临时做个灯罩
  shield_the_lamp:
    replies: I stay | I'm staying here | I won't leave | I'm not going down | I won't let it go out | 我留下 | 我守着 | 我不走 | 我不下山 | 我不能让它灭 | 我还是要守
    follows: shield_the_lamp
    needs: [shield | stay | mind | body | coat | keep | 围住 | 捂]
    unless: jar | hut | window | board | stones | something | look | my eyes | my face | 东西 | 木板
    phrases:
      - I shield the flame | I shield the lamp with my body | I block the wind with my body | I wrap my coat around the flame | I shield the flame with my coat | I stay with the lamp | I stay up here and keep the flame alive | I shield the lamp from the wind | I'll stay until the train comes and shield it | I hold my coat open around the lamp | I shield the flame with my hands | I'll keep it burning myself | I stand here and shield it until the train is through | I put myself between the wind and the flame | I use my body as a windbreak | I huddle around the flame with my coat | I cup my hands around the flame to shield it | I'll do what Chuan did and shield it | I stay on the mast and cover the flame | I take off my coat and hold it around the lamp | I guard the flame until dawn | I crouch by the lamp and block the wind
      - 我给火挡风 | 我用身体挡风 | 我用大衣护住火苗 | 我留下来守着灯 | 我守着灯 | 我护着火 | 我用身子挡住风 | 我敞开大衣围住灯 | 我守到火车来 | 我用手护住火苗 | 我自己挡风 | 我来挡风 | 我挡在风口护着灯 | 我用自己的身体护住灯 | 我守在灯旁边挡风 | 我像阿川一样守着灯 | 我留在灯架上挡风 | 我脱下大衣罩住灯 | 我守着火直到天亮 | 我解开大衣把灯护在怀里
  hold_on:
    keywords: hold on
    phrases:
      - I hold on | I keep shielding the flame | I stay | I grit my teeth | I won't give up | I don't move | I keep going | just a little longer | I stay with the lamp | I'm not letting go | I keep the flame alive | I hold the coat tighter | I'm not climbing down | I'm not moving until the train is through | I won't let go | I keep it covered | I stay where I am | I stay put | I hunch over the flame | I bear it | I keep my back to the wind | I can last until the train
      - 坚持 | 我咬牙撑住 | 我继续挡风 | 我不放弃 | 我不下去 | 再撑一会儿 | 我一动不动 | 我继续守着灯 | 我不松手 | 我还能撑 | 继续 | 我裹紧大衣 | 我死也不撒手 | 我绝不下去 | 我要守到天亮 | 我弓着背护住火 | 我忍着 | 我能撑到火车来
  recite_to_the_lamp:
    keywords: story | sing | recite | 唱 | 背
    phrases:
      - I tell a story | I talk to the flame | I talk to myself to stay awake | I recite the timetable | I sing to stay awake | I tell the lamp one of her stories | I count to keep awake | I try to stay awake | I mumble a story | I tell myself a story | I go over her stories
      - 我讲故事 | 我跟火苗说话 | 我自言自语 | 我背时刻表 | 我唱歌提神 | 我给灯讲故事 | 我数数，不让自己睡着 | 保持清醒 | 我给自己讲故事
  climb_down:
    keywords: climb down | go down | give up
    instead: down_by_the_tunnel
    phrases:
      - I climb down | I give up | I can't hold on | I can't take it any more | I let go | I climb down the ladder | I get off the mast | it's too cold, I'm getting down | I stop shielding it | I don't want to die | I can't any more | enough, I'm done | I have to get down | I leave the flame | I've had enough
      - 我下去 | 我爬下梯子 | 我撑不住了 | 我放弃 | 我受不了了 | 我坚持不住了 | 我松手 | 太冷了，我要下去 | 我不守了 | 我不想死 | 我不行了 | 我得下去了 | 我顶不住了
  enter_the_hut:
    keywords: hut
    asked: ask_hut
    phrases:
      - I enter the hut | I go inside | I go to the hut | I look in the hut | I shelter in the hut | I open the hut door | I search the hut | I get out of the wind | the hut | I go in the hut to warm up | what's in the hut? | I try the door of the hut | I take cover in the hut
      - 进屋 | 我走进小屋 | 我去小屋 | 我看看小屋 | 我进屋避风 | 我推开小屋的门 | 我进去暖和一下 | 我到屋里躲躲 | 小屋里有什么？ | 我进去看看 | 我去屋里看看
  leave_the_hut:
    keywords: outside
    phrases:
      - I leave the hut | I go outside | I go back outside | I step out | I go out | I exit the hut | I go back to the lamp | I walk out of the hut | back out into the wind | I head out
      - 我出去 | 我离开小屋 | 我走出小屋 | 我回到外面 | 出屋 | 我回到灯那儿 | 我推门出去 | 我回到风雪里
  read_logbook:
    keywords: logbook
    phrases:
      - I read the logbook | I open the logbook | I look at the logbook | I read the book | what does the logbook say? | I look for Chuan's entry | I find the entry from three years ago | I turn to January | I read the last entry | the logbook
      - 看日志 | 我读日志 | 我打开日志 | 我翻翻那个本子 | 日志里写了什么？ | 我找三年前的记录 | 我查阿川那晚的记录 | 我翻到一月 | 我看看桌上的本子
  take_the_page:
    keywords: tear
    phrases:
      - I tear out the page | I take the page | I keep the page for Nana | I fold the page into my pocket | I take the logbook with me | I bring the page back to her | I tear it out | she needs to see this page | I carefully remove the page | I put the page in my coat
      - 撕下这一页 | 我把这页带走 | 我把那页纸揣进兜里 | 我把日志带回去 | 我撕下来给娜娜看 | 我收好这一页 | 我把它撕下来 | 我小心地把那页撕下来收好
  ring_nana:
    keywords: call | 电话
    phrases:
      - I call Nana | I ring the halt | I use the phone | I phone her | I call her | I pick up the phone | I crank the phone | I call Nana to say the lamp is lit | I let Nana know I'm safe | I phone Nana | I make a call | I call to tell her I made it | I ring down to say I'll be late | I crank the phone and wait for her
      - 给娜娜打电话 | 我打电话 | 我打给她 | 我给车站打个电话 | 我摇电话 | 我拿起电话 | 我跟娜娜报个平安 | 我打电话告诉她灯亮了 | 我联系娜娜 | 我打电话说我到了 | 我给她报个信
  visit_the_cairn:
    keywords: cairn | red wool | 红毛线
    phrases:
      - I look at the cairn | what are those stones? | I go over to the cairn | I pay my respects | I kneel by the cairn | whose grave is this? | I add a stone to the cairn | I brush the snow off the stones
      - 我看看石堆 | 那堆石头是什么？ | 我走到石堆前 | 我拜一拜 | 这是谁的坟？ | 我在石堆前鞠躬 | 我添一块石头 | 我祭拜阿川
  leave_the_watch:
    needs: [watch]
    phrases:
      - I leave the watch on the cairn | I put the watch on the cairn | I place the watch among the stones | I leave the watch here | I leave the watch for Chuan | I bury the watch | I give the watch back to Chuan | I lay the watch on his grave
      - 我把怀表放在石堆上 | 我把表留在这儿 | 我把怀表留给阿川 | 我把表埋在石头下面 | 我把怀表还给阿川 | 我把表搁在坟前 | 我把表塞进石头缝
  work_at_the_lid:
    keywords: lid | watch | notch | 夹层
    instead: ask_watch
    phrases:
      - I open the watch | I look at the watch | I pry the lid open | I look at the lid | I shake the watch | is there something inside the watch? | I look for a hidden compartment in the watch | I put my thumbnail in the notch | I take out the watch | I fiddle with the watch | does the lid have a false bottom? | I try to get the watch open | I turn the watch over
      - 我打开怀表 | 我看看怀表 | 我撬开表盖 | 我摇一摇怀表 | 表里是不是有东西？ | 我找找怀表的夹层 | 我用指甲抠那个缺口 | 我掏出怀表 | 我摆弄怀表 | 我拆开怀表 | 我把表翻过来看
  down_by_the_tunnel:
    keywords: tunnel | long way | go down | go back
    phrases:
      - I go back | I go down | I go back to the halt | I go back through the tunnel | I take the tunnel down | I take the long way back | I return to Nana | I go back to Nana | time to go home | I leave the pass | I go back the safe way | I'm not taking the trestle back | I hurry back | I return | I start down | I go back the way I came | the lamp is lit, I go back | I go home | I make my way back down | I've done what I can, I go down | I leave the lamp and go back | I walk back to the halt the long way | I go down safely
      - 下山 | 我回去 | 我回车站 | 我从隧道回去 | 我绕远路下山 | 我回去找娜娜 | 该回去了 | 我走安全的路回去 | 我不走栈桥，走隧道回去 | 我赶紧下山 | 我下山回车站 | 回吧 | 灯亮了，我回去 | 我往回赶 | 任务完成，回去 | 我稳稳当当从隧道下山
  down_by_the_trestle:
    replies: I cross | I cross it anyway | I run for it | I have to be back before dawn | I'm going | let's go | go for it | I go anyway | I'm still going | 我要过去 | 我就要过 | 我必须天亮前赶回去 | 走吧 | 过 | 上 | 冲 | 我还是要过 | 我还是要走 | 我还是要去 | 照走
    follows: down_by_the_trestle
    instead: cross_the_trestle
    needs: [trestle | shortcut]
    unless: look | test | burn | jump off | photo | past | leave | away | consider | 跳 | 烧 | 绕
    phrases:
      - I go back across the trestle | I take the trestle back | I go down by the trestle | I take the shortcut down | I take the shortcut back to the halt | I run back over the trestle | I cross the trestle to be back before dawn | I go back by the trestle | I hurry down over the trestle | I take the trestle to make it in time | I risk the trestle on the way back | I cut back over the trestle | I sprint back across the trestle
      - 我走栈桥回去 | 我过桥下山 | 我抄近路回去 | 我走近路下山 | 我从栈桥回车站 | 来不及了，走栈桥回去 | 我从桥上跑回去 | 我冒险过桥赶回车站 | 我赶时间，从栈桥下山
