# From the fork to the lamp, and down again.
kind: plot
id: before_dawn
phrasings:
  study_the_trestle:
    keywords: trestle | planks | ice
    unless: Nana said | 娜娜说
    phrases:
      - I look at the trestle | is the trestle safe? | can the trestle be crossed? | how icy is the trestle? | I test the first plank | I check the trestle for ice | I look at the trestle first | will the trestle hold? | I size up the trestle | which way is safer? | I take a closer look at the trestle | I check the planks | how slippery is it? | I look down into the gorge | does it look solid? | I have a look without stepping on it | I prod it with my foot | how far down is it? | is there a handrail? | is the wood rotten? | I weigh up the two ways | that looks sketchy
      - 我看看栈桥 | 栈桥安全吗？ | 桥能走吗？ | 桥上结冰了吗？ | 我先检查一下桥面 | 桥结实不结实？ | 我试试桥稳不稳 | 我仔细观察栈桥 | 哪条路安全？ | 我看看桥面滑不滑 | 我探头看看桥下 | 我在桥头瞅瞅 | 我用脚探一探 | 底下有多深？ | 有栏杆吗？ | 木头糟没糟？ | 这桥靠谱吗？ | 先观望一下那座桥 | 这桥看着悬 | 先看看再决定
      - 就在桥头看一眼 | 先不过桥，看看再说 | I don't cross yet, I only look
  call_out:
    keywords: shout
    phrases:
      - I shout | is anyone there? | hello? anyone? | I shout hello | I call for help | I shout into the dark | I shout into the tunnel | help! | can anyone hear me? | hello | helloooo | anybody out there? | who's there? | I yell into the wind | I cup my hands and holler | oi! | I shout Zhou's name | I listen for an echo
      - 有人吗？ | 我大喊一声 | 喂，有人在吗？ | 我朝隧道里喊 | 救命 | 我大声呼救 | 喂 | 我叫一声 | 谁在那儿？ | 有人没？ | 有喘气的没？ | 我扯着嗓子喊 | 我吆喝一声 | 有没有人在啊？ | 来人啊 | 老周，你在吗？ | 我嚎一嗓子
  cross_the_trestle:
    replies: I cross | I cross it anyway | I step onto it | I start across | I walk on | I'm going | let's go | go for it | I go anyway | I'm still going | 我要过去 | 我就要过 | 我走上去 | 我迈步上去 | 走吧 | 过 | 上 | 冲 | 我还是要过 | 我还是要走 | 我还是要去 | 照走 | I crawl across | I keep going | 爬过去 | I go on | I go on carefully | I go on step by step | I cross step by step | I cross on all fours | I go on on all fours | on all fours I cross the trestle | I crawl | yolo | I step out onto the planks | I take the next step | I grip the rail and go on | I put one foot in front of the other | 继续往前走 | 一步一步挪过去 | 趴下慢慢爬过去 | 趴下爬过桥 | 慢慢往前挪 | 扶着铁轨往前走 | 踩着枕木往前走 | 迈出第一步
    follows: cross_the_trestle
    asked: [study_the_trestle, ask_trestle]
    instead: down_by_the_trestle
    needs: [trestle | shortcut | left | 左]
    unless: look | test | first plank | approach | burn | jump off | photo | past | leave | away | consider | 跳 | 烧 | 绕 | 桥头 | 桥边 | 跟前
    phrases:
      - I cross the trestle | I'll take the trestle | I go by the trestle | I take the shortcut | the trestle | trestle it is | I go left | I take the left way | I step onto the trestle | I risk the trestle | I choose the trestle | I carefully walk across the trestle | I crawl across the trestle slowly | I run across the trestle | I use the trestle | no time, I'm taking the trestle | I head for the trestle | I start across the trestle | I inch out over the trestle | I make my way over the trestle | I walk out on the trestle | I dash over the trestle | I pick my way along the trestle | the left-hand way | I decide on the trestle | I chance the trestle | I'll save time and take the trestle | I go straight over the trestle | I cross the trestle on my hands and knees | I turn left onto the trestle | I'm going to try the trestle | I set off across the trestle | I go up by the trestle | I go left over the trestle | screw it, the trestle | I edge along the trestle | I shuffle out onto the trestle | I make a run for it over the trestle | I cross the trestle like the wolf did | I follow the wolf over the trestle | I keep to the lee rail and cross the trestle | trestle, let's go | the trestle, it's quicker | I'm crossing the trestle
      - 走栈桥 | 过桥 | 我从桥上过去 | 我抄近路 | 我走近路 | 我选栈桥 | 走左边 | 往左走 | 我踏上栈桥 | 我上桥 | 我小心翼翼地过桥 | 时间紧，走栈桥 | 我冒险走栈桥 | 我爬过栈桥 | 栈桥 | 我硬着头皮过桥 | 我扶着铁轨过桥 | 我一步一步挪过栈桥 | 我从栈桥走 | 为了赶时间我走栈桥 | 我手脚并用爬过栈桥 | 我拐向左边的栈桥 | 我深吸一口气走上栈桥 | 我走栈桥上山 | 我走上栈桥 | 就走桥 | 豁出去了，上桥 | 抄近道 | 我猫着腰过桥 | 我学狼的样子过桥 | 我贴着背风的钢轨过桥 | 走桥啦 | 我踩着枕木过桥 | 我打算从栈桥过去 | 走桥快，就走桥
      - I crawl across the trestle on hands and knees | let's just cross the trestle
  take_the_tunnel:
    keywords: tunnel | long way
    asked: ask_tunnel
    instead: [down_by_the_tunnel]
    phrases:
      - I take the tunnel | the tunnel | tunnel it is | I go through the tunnel | I go into the tunnel | I take the long way | I go right | I take the right way | I choose the tunnel | I head for the tunnel | I follow the footprints | I play it safe | better safe than sorry | I'm not crossing the trestle | I avoid the trestle | the tunnel is safer | I use the tunnel | no bridge | not the trestle | I keep my promise and go round | I go around | the right-hand way | I stick to the tunnel | I'm not risking the trestle, I take the tunnel | the long way is fine | I turn right toward the tunnel | I take the slow way | I set off toward the tunnel | I go on by the tunnel | I go up by the tunnel | slow and steady | I'll take the safer option | I'd like to live, so the tunnel | I do as Nana said and go round | an extra hour won't kill me | into the dark hole I go | I take the scenic route | I'll go the long way round | so no trestle
      - 走隧道 | 隧道 | 我进隧道 | 我穿过隧道 | 我绕远路 | 我选隧道 | 走右边 | 往右走 | 我跟着脚印走 | 安全第一 | 我走安全的那条路 | 我不走栈桥 | 我从隧道过去 | 我钻隧道 | 我往隧道那边走 | 不过桥 | 我绕过去 | 稳妥点 | 多走一个小时也走隧道 | 我拐进右边的隧道 | 我不冒险，走隧道 | 我走隧道上山 | 钻洞 | 小命要紧，绕吧 | 听娜娜的，走远路 | 宁可绕远 | 慢点就慢点 | 走山洞好了 | 我奔隧道去 | 不差这一个钟头
      - the other path | I take the other way | 走另一条路
  turn_back:
    keywords: go back | give up
    instead: [climb_down, down_by_the_tunnel]
    phrases:
      - I turn back | I go back to the halt | I give up | I can't do this | I go down | I return to the halt | I go back to Nana | this is too much for me, I'm going back | I can't go on | I give up and go back | this was a mistake | I'm going home | I retreat to the halt | I can't make it, I'm going back | I'm not cut out for this | I lose my nerve and go back | nope, I'm out | screw this, I'm heading back | I chicken out | this isn't worth dying for | back to the stove | someone else can light it | I bail | I turn tail
      - 我回去 | 我回车站 | 我放弃 | 我不行了 | 我下山 | 我走不动了，回去吧 | 我回去找娜娜 | 算了，不去了 | 我不上去了 | 我打退堂鼓 | 撤 | 我后悔了 | 我不干了 | 我做不到，我回去 | 这路没法走，回去 | 我怂了，回去 | 不玩了，回车站 | 这活儿没法干，撤 | 回去烤火 | 我打道回府 | 我要回去了啦 | 犯不上把命搭上，回吧 | 溜了溜了
      - back to Nana | I can't do this, I'm going back | 我回娜娜那儿去
  light_the_lamp:
    keywords: wick | 灯芯
    asked: zhou_on_the_lamp
    instead: [walk_on, set_out]
    phrases:
      - I light the lamp | light it | I fill the lamp with oil | I pour the oil in | I climb the ladder | I climb the mast and light the lamp | I strike a match | I light the wick | I try to light the lamp again | I get the lamp going | I go up to the lamp | I warm the wick and light it | I use the matches on the lamp | I turn on the lamp | I climb up | I get the lamp lit | I go up the ladder with the oil | I try another match | I thaw the wick and strike three matches | I climb the rungs and refill the lamp | I do what I came for | let there be light | up the ladder I go | I cup a match to the wick | I top it up and strike a match | come on, catch | I do it the way Zhou said | I get this thing burning
      - 点灯 | 我把灯点亮 | 我给灯加油 | 我把油倒进去 | 我爬上梯子 | 我爬上灯架点灯 | 我划火柴 | 我点燃灯芯 | 我再点一次 | 我添油点火 | 我焐热灯芯再点 | 我爬上去 | 我用火柴点灯 | 我把灯点上 | 我提着油爬上灯架 | 我暖好灯芯，划三根火柴 | 我爬上去灌油点火 | 把它点着 | 我把灯整亮 | 我擦根洋火 | 照老周说的点 | 我拢着手划火柴 | 给我着啊 | 我顺着梯子往上爬 | 点等 | 开灯
  use_the_jar:
    keywords: jar
    phrases:
      - I use the jar | I put the jar over the flame | I cover the flame with the jar | I use the jar as the glass | I replace the glass with the jar | I knock the bottom out of the jar | I fix the lamp with the jar | I try the jar | I put the jar on the lamp | I shield the flame with the jar | the jar might fit | I grab the jar and cover it | I empty the jar and fit it over the wick | I break the bottom off the jar and set it on the lamp | the jar is glass, that'll do | I pop the jar over it | I tip out the tea and use the jar | jar on the flame | I stick the jar on top | Nana's jar is about the right size | I turn the jar into a chimney | I upend the jar over the wick
      - 用罐头瓶 | 我把罐头瓶罩在火苗上 | 我用瓶子当灯罩 | 我把瓶子扣在灯上 | 我敲掉瓶底 | 我用罐头瓶挡风 | 拿罐头瓶代替玻璃 | 试试那个瓶子 | 我把茶倒了，用瓶子套住火 | 我用罐头瓶修灯 | 我拿罐头瓶罩上 | 我把罐头瓶的底敲掉套上去 | 我掏出罐头瓶罩住火 | 罐头瓶不就是玻璃的嘛 | 把瓶子扣上去 | 拿茶瓶子顶一下 | 瓶子大小正合适 | 用玻璃罐套住 | 拿娜娜的瓶子凑合 | 把瓶底磕了罩上 | 用罐子盖起来
      - the jar is glass, I put it over the flame | 把茶罐套上去 | 用瓶子罩住火
      - would the jar fit over it? | could the jar work? | what about the jar? | can I use the jar? | maybe the jar would do | what if I use the jar? | 罐头瓶行不行？ | 能不能用罐头瓶罩上？ | 也许罐头瓶能当灯罩
  mend_the_lamp:
    keywords: mend | pane
    phrases:
      - I fix the lamp | I repair the glass | I take a pane from the hut window | I use the window glass | I make a new glass | I rig a windbreak | I find something to replace the glass | I wire a pane onto the lamp | I build a cover for the lamp | I try to fix it | I take out a pane and fit it | I look for spare glass | I patch the lamp | I break a pane out of the window and wire it on | I improvise a new chimney | I bodge something together | I MacGyver it | the hut has a window, I'll use that | I piece the shards together | I tape up the crack | I wire a board on the windy side | I cannibalise the window | I make a cover out of tin
      - 修灯 | 我修灯罩 | 我拆一块窗玻璃 | 我用小屋的窗户玻璃 | 我做个新灯罩 | 我找东西代替灯罩 | 我换块玻璃 | 我用铁丝绑一块玻璃 | 我想办法修好它 | 我做个挡风的罩子 | 我找块玻璃装上 | 我从窗户上卸块玻璃绑上去 | 我临时做个灯罩 | 我鼓捣鼓捣修上 | 小屋不是有窗户嘛 | 把碎玻璃拼起来 | 把裂缝糊上 | 找块木板绑上 | 我卸扇窗户 | 凑合做个罩子 | 拿铁皮围一圈
      - I wire a window pane over the flame | I piece the shards together and wire them | 把碎片拼起来绑上 | 拿铁丝把玻璃绑上
      - maybe a window pane and some wire would do | could I use a pane from the hut? | can I fix it? | what if I use the window glass? | 能不能拆块窗玻璃？ | 能修好吗？ | 也许窗玻璃能用
  shield_the_lamp:
    replies: I stay | I'm staying here | I won't leave | I'm not going down | I won't let it go out | 我留下 | 我守着 | 我不走 | 我不下山 | 我不能让它灭 | 我还是要守
    follows: shield_the_lamp
    needs: [shield | stay | mind | body | coat | keep | between | 围住 | 捂 | 之间 | 中间]
    unless: jar | hut | window | board | stones | something | look | my eyes | my face | 东西 | 木板
    phrases:
      - I shield the flame | I shield the lamp with my body | I block the wind with my body | I wrap my coat around the flame | I shield the flame with my coat | I stay with the lamp | I stay up here and keep the flame alive | I shield the lamp from the wind | I'll stay until the train comes and shield it | I hold my coat open around the lamp | I shield the flame with my hands | I'll keep it burning myself | I stand here and shield it until the train is through | I put myself between the wind and the flame | I use my body as a windbreak | I huddle around the flame with my coat | I cup my hands around the flame to shield it | I'll do what Chuan did and shield it | I stay on the mast and cover the flame | I take off my coat and hold it around the lamp | I guard the flame until dawn | I crouch by the lamp and block the wind | I block the wind myself | I'll shield it all night | I'll be the glass and shield it | I curl my body round the flame | I turn my back to the wind and shield it | I spread my coat to block the wind | I shield it with my own back | I stay and shield it whatever it costs
      - 我给火挡风 | 我用身体挡风 | 我用大衣护住火苗 | 我留下来守着灯 | 我守着灯 | 我护着火 | 我用身子挡住风 | 我敞开大衣围住灯 | 我守到火车来 | 我用手护住火苗 | 我自己挡风 | 我来挡风 | 我挡在风口护着灯 | 我用自己的身体护住灯 | 我守在灯旁边挡风 | 我像阿川一样守着灯 | 我留在灯架上挡风 | 我脱下大衣罩住灯 | 我守着火直到天亮 | 我解开大衣把灯护在怀里 | 我拿身子给它挡着 | 我来当灯罩挡风 | 我挡一宿风 | 我用后背挡风 | 我张开大衣挡风 | 我豁出命护着灯 | 我用肉身挡风 | 我整晚守着这盏灯
      - I'll block the wind with my body all night
      - I wrap myself around the flame | 我拿自己当灯罩
      - I stand between the lamp and the wind | I get between the flame and the wind | 我站到火苗和风之间 | 我挡在灯和风中间
      - I wrap myself around the flame and hold on until the train comes | I shield the flame and hold on | I open my coat and wrap it round the lamp | 我守着灯，拿自己当灯罩 | 我用身体护着灯撑到火车来
  hold_on:
    keywords: hold on
    phrases:
      - I hold on | I keep shielding the flame | I stay | I grit my teeth | I won't give up | I don't move | I keep going | just a little longer | I stay with the lamp | I'm not letting go | I keep the flame alive | I hold the coat tighter | I'm not climbing down | I'm not moving until the train is through | I won't let go | I keep it covered | I stay where I am | I stay put | I hunch over the flame | I bear it | I keep my back to the wind | I can last until the train | not yet | I dig in | one more minute | I've come too far to quit | I think of Nana and hang on | come on, stay lit | I lock my arms round the ladder | do your worst, wind
      - 坚持 | 我咬牙撑住 | 我继续挡风 | 我不放弃 | 我不下去 | 再撑一会儿 | 我一动不动 | 我继续守着灯 | 我不松手 | 我还能撑 | 继续 | 我裹紧大衣 | 我死也不撒手 | 我绝不下去 | 我要守到天亮 | 我弓着背护住火 | 我忍着 | 我能撑到火车来 | 死扛 | 我跟它耗上了 | 再挺挺 | 都到这份上了，不能撤 | 想着娜娜撑下去 | 千万别灭 | 我死死抱住灯架 | 我还撑得住啦
  recite_to_the_lamp:
    keywords: story | sing | recite | 唱 | 背
    phrases:
      - I tell a story | I talk to the flame | I talk to myself to stay awake | I recite the timetable | I sing to stay awake | I tell the lamp one of her stories | I count to keep awake | I try to stay awake | I mumble a story | I tell myself a story | I go over her stories | once upon a time | listen, little flame | I hum to myself | I name the stations one by one | I say my times tables | I talk to Chuan | one, two, three, four | I keep talking so I don't drift off
      - 我讲故事 | 我跟火苗说话 | 我自言自语 | 我背时刻表 | 我唱歌提神 | 我给灯讲故事 | 我数数，不让自己睡着 | 保持清醒 | 我给自己讲故事 | 从前有座山 | 小火苗你听着 | 我哼个小曲 | 我挨个报站名 | 我背乘法口诀 | 我跟阿川唠嗑 | 我背唐诗 | 我碎碎念提神
  climb_down:
    keywords: climb down | go down | give up
    instead: down_by_the_tunnel
    phrases:
      - I climb down | I give up | I can't hold on | I can't take it any more | I let go | I climb down the ladder | I get off the mast | it's too cold, I'm getting down | I stop shielding it | I don't want to die | I can't any more | enough, I'm done | I have to get down | I leave the flame | I've had enough | I'm done | it's not worth my life | sorry, Nana, I can't | my hands are giving out | I'm no Chuan | let it go out | get me off this thing | I slide down the ladder
      - 我下去 | 我爬下梯子 | 我撑不住了 | 撑不住了，我要下去 | 我放弃 | 我受不了了 | 我坚持不住了 | 我松手 | 太冷了，我要下去 | 我不守了 | 我不想死 | 我不行了 | 我得下去了 | 我顶不住了 | 扛不住了 | 保命要紧 | 对不起娜娜，我不行 | 手抓不住了 | 灭就灭吧 | 再待就冻死了，下去 | 我真的没办法了啦 | 我出溜下梯子
  enter_the_hut:
    keywords: hut
    asked: ask_hut
    phrases:
      - I enter the hut | I go inside | I go to the hut | I look in the hut | I shelter in the hut | I open the hut door | I search the hut | I get out of the wind | the hut | I go in the hut to warm up | what's in the hut? | I try the door of the hut | I take cover in the hut | I duck inside | I shoulder the door open | let's see what's in the shack | I get indoors | I make for the little building | I need a roof over me | I kick the door in | into the hut
      - 进屋 | 我走进小屋 | 我去小屋 | 我看看小屋 | 我进屋避风 | 我推开小屋的门 | 我进去暖和一下 | 我到屋里躲躲 | 小屋里有什么？ | 我进去看看 | 我去屋里看看 | 进屋猫会儿 | 上屋里瞅瞅 | 我撞开门 | 去那间小房子 | 先进去再说 | 进去躲一下风 | 我钻进屋里 | 进小乌
      - I push the hut's door open | 推开小屋的门 | 推开号志房的门
  leave_the_hut:
    keywords: outside
    phrases:
      - I leave the hut | I go outside | I go back outside | I step out | I go out | I exit the hut | I go back to the lamp | I walk out of the hut | back out into the wind | I head out | back into the cold | I'm done in here | I shut the door behind me | out I go | I get out of the hut | I go out to check the lamp | nothing more in here | I brave the wind again
      - 我出去 | 我离开小屋 | 我走出小屋 | 我回到外面 | 出屋 | 我回到灯那儿 | 我推门出去 | 我回到风雪里 | 上外头去 | 屋里没啥了，出去 | 我带上门出来 | 出去看看灯 | 不在屋里待了 | 到外面去好了 | 我退出小屋 | 我出门
  read_logbook:
    keywords: logbook
    phrases:
      - I read the logbook | I open the logbook | I look at the logbook | I read the book | what does the logbook say? | I look for Chuan's entry | I find the entry from three years ago | I turn to January | I read the last entry | the logbook | what did he write? | I flip to that night | I blow the dust off the book | I look for his handwriting | I go through the old entries | let's see the last thing he wrote | I look up the date he died | I thumb through the records
      - 看日志 | 我读日志 | 我打开日志 | 我翻翻那个本子 | 日志里写了什么？ | 我找三年前的记录 | 我查阿川那晚的记录 | 我翻到一月 | 我看看桌上的本子 | 他写了啥？ | 翻到出事那天 | 瞅瞅那本记录 | 找他的笔迹 | 看他最后写了什么 | 查查以前的记录 | 我吹掉灰翻开本子 | 看日至
      - I read what he wrote last | 看看他最后写了什么
      - I look for any records
      - I see if there are any records | did the keeper leave any records? | is there a logbook? | I read what her brother wrote last | 看看她哥写了什么 | 有没有留下记录？
  take_the_page:
    keywords: tear
    phrases:
      - I tear out the page | I take the page | I keep the page for Nana | I fold the page into my pocket | I take the logbook with me | I bring the page back to her | I tear it out | she needs to see this page | I carefully remove the page | I put the page in my coat | I rip it out | I pocket the page | this is coming with me | Nana has to read this | I take it as proof | I tuck the page inside my coat | I take the whole book | I pull the sheet out
      - 撕下这一页 | 我把这页带走 | 我把那页纸揣进兜里 | 我把日志带回去 | 我撕下来给娜娜看 | 我收好这一页 | 我把它撕下来 | 我小心地把那页撕下来收好 | 扯下来揣兜里 | 这个得给娜娜看 | 带回去当证据 | 这页我拿走了 | 整本带走 | 我把它叠好揣怀里 | 撕起来带走 | 把这张纸收起来
  ring_off:
    spoken: true
    phrases: I hang up | I put the phone down | I put down the receiver | I ring off | goodbye | bye for now | I have to go now | 我挂了 | 我挂断电话 | 我放下听筒 | 先挂了 | 再见
  reach_down_the_wire:
    needs: [hug | kiss | hand | 抱 | 亲 | 吻 | 手]
    phrases: I hug her | I hug you | I kiss her | I kiss you | I hold her hand | I hold your hand | 我抱住她 | 抱抱你 | 我亲她 | 我吻她 | 我握住她的手 | 我牵起你的手
  ring_nana:
    keywords: call | 电话
    phrases:
      - I call Nana | I ring the halt | I use the phone | I phone her | I call her | I pick up the phone | I crank the phone | I call Nana to say the lamp is lit | I let Nana know I'm safe | I phone Nana | I make a call | I call to tell her I made it | I ring down to say I'll be late | I crank the phone and wait for her | Nana, can you hear me? | hello, Wangxuetai? | I give her a buzz | does this phone reach the halt? | I check in with her | I want to hear her voice | I try the line | Nana, it's me, I'm at the top
      - 给娜娜打电话 | 我打电话 | 我打给她 | 我给车站打个电话 | 我摇电话 | 我拿起电话 | 我跟娜娜报个平安 | 我打电话告诉她灯亮了 | 我联系娜娜 | 我打电话说我到了 | 我给她报个信 | 喂，娜娜，听得见吗？ | 喂，望雪台吗？ | 给她挂个电话 | 这电话能通车站吗？ | 跟她说一声 | 我想听听她的声音 | 给她去个电话 | 娜娜，我到山口了
  visit_the_cairn:
    keywords: cairn | red wool | 红毛线
    phrases:
      - I look at the cairn | what are those stones? | I go over to the cairn | I pay my respects | I kneel by the cairn | whose grave is this? | I add a stone to the cairn | I brush the snow off the stones | I take off my hat at the stones | so this is where he died | rest easy, Chuan | who piled these up? | I bow my head a moment | I touch the red wool | why is the cairn up here? | I say a prayer for him
      - 我看看石堆 | 那堆石头是什么？ | 我走到石堆前 | 我拜一拜 | 这是谁的坟？ | 我在石堆前鞠躬 | 我添一块石头 | 我祭拜阿川 | 我给他磕个头 | 我摘下帽子默哀 | 阿川，安息吧 | 这是谁垒的？ | 我摸摸红毛线 | 石堆怎么在这儿？ | 我给他点根烟 | 我双手合十拜拜
  leave_the_watch:
    needs: [watch]
    phrases:
      - I leave the watch on the cairn | I put the watch on the cairn | I place the watch among the stones | I leave the watch here | I leave the watch for Chuan | I bury the watch | I give the watch back to Chuan | I lay the watch on his grave | the watch belongs here with him | Chuan, here's your watch | I tuck the watch under a stone | I set the watch down on the stones | I hang the watch on the cairn | the watch stays with him | I leave the watch as an offering | I tie the watch to the red wool
      - 我把怀表放在石堆上 | 我把表留在这儿 | 我把怀表留给阿川 | 我把表埋在石头下面 | 我把怀表还给阿川 | 我把表搁在坟前 | 我把表塞进石头缝 | 阿川，表还给你 | 让表陪着他吧 | 我把表压在石头底下 | 表就搁这儿了 | 我把表供在石堆前 | 我把表挂在石堆上 | 表该留在他身边 | 我把表系在红毛线上
  work_at_the_lid:
    keywords: lid | watch | notch | 夹层
    instead: ask_watch
    phrases:
      - I open the watch | I look at the watch | I pry the lid open | I look at the lid | I shake the watch | is there something inside the watch? | I look for a hidden compartment in the watch | I put my thumbnail in the notch | I take out the watch | I fiddle with the watch | does the lid have a false bottom? | I try to get the watch open | I turn the watch over | something rattles in the watch | why is this lid so thick? | I pick at the lid | I get a fingernail under it | I hold the watch to my ear | I take the back off the watch | I tap the lid | I jimmy the watch open
      - 我打开怀表 | 我看看怀表 | 我撬开表盖 | 我摇一摇怀表 | 表里是不是有东西？ | 我找找怀表的夹层 | 我用指甲抠那个缺口 | 我掏出怀表 | 我摆弄怀表 | 我拆开怀表 | 我把表翻过来看 | 表盖咋这么厚？ | 我抠抠表盖 | 表里有响动 | 我把表贴在耳边 | 我鼓捣那块表 | 我敲敲表盖 | 把表后盖起开 | 看看坏表的盖子
  down_by_the_tunnel:
    unless: over the trestle | across the trestle | by the trestle | 从栈桥 | 走栈桥 | 过栈桥
    keywords: tunnel | long way | go down | go back
    phrases:
      - I go back | I go down | I go back to the halt | I go back through the tunnel | I take the tunnel down | I take the long way back | I return to Nana | I go back to Nana | time to go home | I leave the pass | I go back the safe way | I'm not taking the trestle back | I hurry back | I return | I start down | I go back the way I came | the lamp is lit, I go back | I go home | I make my way back down | I've done what I can, I go down | I leave the lamp and go back | I walk back to the halt the long way | I go down safely | job done, I'm heading back | better late than dead | I take it slow going down | Nana's waiting, I go back | back to the stove | I'm out of here | she can wait, I take the tunnel | home, the slow way
      - 下山 | 我回去 | 我回车站 | 我从隧道回去 | 我绕远路下山 | 我回去找娜娜 | 该回去了 | 我走安全的路回去 | 我不走栈桥，走隧道回去 | 我赶紧下山 | 我下山回车站 | 回吧 | 灯亮了，我回去 | 我往回赶 | 任务完成，回去 | 我稳稳当当从隧道下山 | 收工，回去 | 撤了 | 晚就晚吧，走隧道 | 娜娜还等着，回去 | 回去烤火 | 完事儿，下山 | 慢慢走回去好了 | 钻洞回去 | 下三
  down_by_the_trestle:
    replies: I cross | I cross it anyway | I run for it | I have to be back before dawn | I'm going | let's go | go for it | I go anyway | I'm still going | 我要过去 | 我就要过 | 我必须天亮前赶回去 | 走吧 | 过 | 上 | 冲 | 我还是要过 | 我还是要走 | 我还是要去 | 照走 | I go on step by step | I cross step by step | I cross on all fours | I crawl | yolo | I grip the rail and go on | 一步一步挪过去 | 趴下慢慢爬过去 | 慢慢往前挪 | 扶着铁轨往前走
    follows: down_by_the_trestle
    instead: cross_the_trestle
    needs: [trestle | shortcut]
    unless: look | test | burn | jump off | photo | past | leave | away | consider | 跳 | 烧 | 绕
    phrases:
      - I go back across the trestle | I take the trestle back | I go down by the trestle | I take the shortcut down | I take the shortcut back to the halt | I run back over the trestle | I cross the trestle to be back before dawn | I go back by the trestle | I hurry down over the trestle | I take the trestle to make it in time | I risk the trestle on the way back | I cut back over the trestle | I sprint back across the trestle | I promised, so I take the trestle back | I race the dawn over the trestle | I leg it back over the trestle | quickest way down, the trestle | I crawl back over the trestle | I chance the trestle going down | back over the trestle I go | I take the shortcut home
      - 我走栈桥回去 | 我过桥下山 | 我抄近路回去 | 我走近路下山 | 我从栈桥回车站 | 来不及了，走栈桥回去 | 我从桥上跑回去 | 我冒险过桥赶回车站 | 我赶时间，从栈桥下山 | 抄近道回去 | 答应了她，走桥赶回去 | 拼了，从桥上回 | 我打桥上回去 | 我爬过栈桥回去 | 走桥回去比较快，走桥 | 回程走栈桥 | 我冲过栈桥回车站 | 为了天亮前赶回去，走栈桥
      - I go back over the trestle | I go back down over the trestle | 我从栈桥下山 | 我从栈桥回去
  write_in_the_logbook:
    keywords: write | pencil | sign | 铅笔 | 签名 | 记一笔
    phrases:
      - I write in the logbook | I add an entry | I make an entry of my own | I log tonight | I record what happened | I enter tonight in the logbook | I sign the logbook | I sign my name | I pick up the pencil | I fill in the next line | I note that the lamp is lit | I write the date and time | I update the logbook | I leave a note in the book | I write under his last entry | I write a few words to Chuan | I put tonight on record | tonight should go in the logbook | I finish the page for him | I write lamp lit, glass replaced | I add my name below his
      - 我写日志 | 我在日志上写一笔 | 我记上一笔 | 把今晚的事记下来 | 我添一条记录 | 我补上今天的记录 | 我签个名 | 我拿起铅笔 | 我填上下一行 | 写上灯已点亮 | 我写下日期和时间 | 更新日志 | 我在本子上留句话 | 我接着他的往下写 | 我给阿川写几个字 | 今晚也该记进去 | 我登记一下 | 我也写两句 | 在他名字下面写上我的 | 我划拉几个字 | 我填值班记录
  warm_up_in_the_hut:
    keywords: warm | calendar | notes | 字条 | 纸条 | 画片 | 挂历
    instead: warm_up
    phrases:
      - I warm my hands over the lantern | I warm up in here | I warm myself | I thaw my fingers | I rub my hands together | I blow on my fingers | I huddle over the lantern | I hold my hands to the lantern | I sit down for a minute | I rest in the hut a while | I get some feeling back in my hands | I stamp the cold out of my feet | I take a breather | my fingers are numb | I need to warm up first | I look at the notes over the desk | I read the notes on the wall | I look at the picture | what's pinned to the wall? | I look at the calendar page | I stay out of the wind a bit
      - 我就着马灯烤手 | 烤烤手 | 我暖和暖和 | 先暖暖身子 | 我搓搓手 | 往手上哈气 | 我凑到马灯跟前 | 焐焐手 | 我坐下歇会儿 | 在屋里缓一缓 | 让我缓缓 | 我跺跺脚 | 手冻僵了 | 手指头都冻木了 | 取个暖先 | 在屋里猫一会儿 | 我看看墙上的字条 | 纸条上写的什么？ | 看看那张画片 | 墙上钉的是什么？ | 我看看挂历
      - I sit down and rub my fingers | I rub some life into my hands | 坐下搓搓手
  drink_the_tea:
    keywords: drink | swig | gulp | thirsty | 渴
    instead: have_tea
    unless: him | Zhou | your | 您 | 老周 | 请他 | 给他
    phrases:
      - I drink the tea | I drink some tea | I take a sip of tea | I drink from the jar | I have a swig from the jar | I gulp the tea | I finish the tea | I drink Nana's tea | I unscrew the jar and drink | I have some of her tea | time for tea | tea break | I warm myself with the tea | I taste the tea | I take a mouthful of tea | I down the tea | I drain the jar | I get the tea out and drink | I wet my throat | I need a sip of that tea | I drink it while it's warm
      - 我喝茶 | 我喝口茶 | 我抿一口茶 | 我灌两口茶 | 我喝娜娜泡的茶 | 拧开罐头瓶喝一口 | 我对着瓶子喝 | 把茶喝完 | 我喝点茶暖暖身子 | 我尝尝她的茶 | 我掏出茶来喝 | 我润润嗓子 | 整口茶 | 我闷一口茶 | 咕咚咕咚喝茶 | 趁热把茶喝了 | 先喝口茶再说 | 我渴了，喝点茶 | 我自己喝一口 | 我喝口水 | 我呷一口茶
  pull_a_lever:
    keywords: yank | 扳动 | 道岔
    phrases:
      - I pull a lever | pull the lever | I pull one of the levers | I yank a lever | I tug the lever | I push the lever | I throw a lever | I try a lever | I heave on the biggest lever | I work the levers | I move a lever | I flip a switch | I throw the switch | I change the points | I pull all the levers | I play with the levers | I lean on a lever | I give the lever a shove | I see if the levers still move | I pull one at random | I grab a lever and pull
      - 我扳一下扳杆 | 拉拉杆 | 我拉一下拉杆 | 我扳动操纵杆 | 我推一下拉杆 | 我使劲拽拉杆 | 随便扳一根 | 我试试扳杆 | 扳道岔 | 我扳道 | 我拉闸 | 我扳开关 | 把杆子扳下来 | 挨个拉一遍 | 我摆弄那些拉杆 | 我动一动操纵杆 | 试试扳杆还能不能动 | 我掰一下那根杆 | 我压下把手 | 我鼓捣鼓捣扳杆 | 搬一下拉杆
