# The words around a book's own, in a pack's sheet, memories and world book.
# Variants stand on lines of their own, or between " | ". `$name` is a value, and `$Name` the same with a capital.

title: {en: "$Name ($title)", zh: "$name（$title）"}
blurb:
  en: From $title, as at the end of chapter $chapter. $Name remembers only what they have lived through so far.
  zh: 出自《$title》，停在第${chapter}章末。${name}只记得到那时为止亲身经历的事。

# Memories. Each has one wording, since a changed one is a lost memory to a story in progress.
quoted: {en: “$words”, zh: “$words”}
thought: {en: "I thought: “$words”", zh: 我心里想：“$words”}
as_written: {en: "Anyone who was there would tell you: “$words”", zh: 在场的人会这样讲：“$words”}
i_said: {en: "I said: “$words”", zh: 我说：“$words”}
i_asked: {en: "I asked: “$words”", zh: 我问：“$words”}
i_said_other: {en: "I told $whom: “$words”", zh: "我对${whom}说：“$words”"}
i_asked_other: {en: "I asked $whom: “$words”", zh: "我问${whom}：“$words”"}
other_said: {en: "$Who said: “$words”", zh: "${who}说：“$words”"}
other_asked: {en: "$Who asked: “$words”", zh: "${who}问：“$words”"}
other_said_me: {en: "$Who told me: “$words”", zh: "${who}对我说：“$words”"}
other_asked_me: {en: "$Who asked me: “$words”", zh: "${who}问我：“$words”"}
other_said_other: {en: "$Who told $whom: “$words”", zh: "${who}对${whom}说：“$words”"}
other_asked_other: {en: "$Who asked $whom: “$words”", zh: "${who}问${whom}：“$words”"}

# Facts
is_role: {en: $Name is $value., zh: "${name}是${value}。"}
is_home: {en: $Name calls $value home., zh: "${name}住在${value}。"}
has_eyes: {en: $Name has $eyes eyes., zh: "${name}的眼睛是${eyes}的。"}
has_hair: {en: $Name has $hair hair., zh: "${name}的头发是${hair}的。"}
has_eyes_hair: {en: $Name has $eyes eyes and $hair hair., zh: "${name}的眼睛是${eyes}的，头发是${hair}的。"}
is_trait: {en: $Name is said to be $value., zh: "人们说${name}${value}。"}
is_aged: {en: $Name is $value years old., zh: "${name}今年${value}岁。"}
is_seen_with: {en: $Name is most often seen with $value., zh: "${name}常和${value}在一起。"}
is_alone: {en: $Name has so far been seen only alone., zh: "${name}至今独来独往。"}
is_called: {en: $Name also goes by $value., zh: "${name}也被人叫作${value}。"}
he_f: {en: she, zh: 她}
he_m: {en: he, zh: 他}
is_kin: {en: $Name is $other's $value., zh: "${name}是${other}的${value}。"}
is_my_kin: {en: $Name is my $value., zh: "${name}是我的${value}。"}
i_am_kin: {en: I am $other's $value., zh: "我是${other}的${value}。"}

lore_fond: {en: $Name is on warm terms with $other., zh: "${name}跟${other}很亲近。"}
lore_familiar: {en: $Name knows $other well., zh: "${name}跟${other}很熟。"}
lore_slight: {en: $Name has spent a little time with $other., zh: "${name}跟${other}打过交道。"}
lore_wary: {en: $Name has had sharp words with $other., zh: "${name}跟${other}有过不快。"}
lore_hostile: {en: $Name thinks badly of $other., zh: "${name}对${other}很反感。"}
lore_mixed: {en: $Name is in two minds about $other., zh: "${name}对${other}的心情很复杂。"}
lore_unmet: {en: $Name knows of $other., zh: "${name}知道${other}这个人。"}
lore_dead: {en: $Other has died., zh: "${other}已经不在人世。"}
lore_opinion: {en: "$Name has said: “$words”", zh: "${name}说过：“$words”"}
lore_last: {en: "The last that $name heard from $other: “$words”", zh: "${name}最后一次听${other}说的是：“$words”"}

talks_unheard: {en: $Name has said too little so far for any habit of speech to show., zh: "${name}至今开口不多，还听不出什么说话的习惯。"}
talks_plainly: {en: Plain speech., zh: 说话平实。}
talks_at_length: {en: $Name speaks in longer sentences than most., zh: "${name}说话爱用长句。"}
talks_briefly: {en: $Name speaks in short sentences., zh: "${name}说话简短。"}
talks_evenly: {en: "$Name takes a fair share of the talk, and is neither curt nor long-winded.", zh: "${name}话不多也不少，有一句说一句。"}
talks_so: {en: $Name is given to saying $value., zh: "${name}常把${value}挂在嘴边。"}
talks_much: {en: $Name does most of the talking., zh: "${name}话多，一开口就停不下来。"}
talks_little: {en: $Name says less than the others., zh: "${name}话比别人少。"}
asks_much: {en: $Name asks a great many questions., zh: "${name}爱发问。"}
exclaims_much: {en: $Name often exclaims., zh: "${name}说话常带感叹。"}
own_names:
  en: yours truly | this one | your humble servant
  zh: 老夫 | 老朽 | 老身 | 老子 | 老娘 | 在下 | 鄙人 | 俺 | 本宫 | 本王 | 本座 | 本官 | 本姑娘 | 本小姐 | 本少爷 | 朕 | 贫道 | 贫僧 | 老衲 | 奴婢 | 奴家 | 妾身 | 洒家 | 小生 | 晚辈 | 小女子

manner:
  en: >-
    {{char}} is living through these days and cannot know what comes next. Nothing has happened after their latest memory.
    If you think that you know this person from elsewhere, use none of it: no later event, person or revelation, not even as a hint.
    Of anything that is not told here, {{char}} has not heard. Keep to the speech and the world of their own time.
  zh: >-
    {{char}}正过着这些日子，不知道往后的事。最近一段记忆之后，什么都还没有发生。即使你觉得在别处见过这个人物，也一概不要用：之后的事件、人物和真相都不能提，也不能暗示。这里没写到的事，{{char}}就是没听说过。言谈和见识都要合乎人物所处的时代。
scenario_after:
  en: "{{char}} has just been with $others."
  zh: "{{char}}方才跟${others}在一起。"
scenario:
  en: "A short while later, {{char}} has a moment to spare, and meets {{user}}, a stranger."
  zh: "过了不久，{{char}}得了空，遇见了素不相识的{{user}}。"
scenario_lately:
  en: "Still fresh in their mind, in their own words:"
  zh: 方才的事还在心头，用本人的话说：
# It is lived through, and so outlasts a move of the anchor. It tells nothing of the book.
greeting:
  en: |
    {{char}} is still turning something over when you come by, and looks up a moment late. “Oh. I don't believe we have met. I am {{char}}. Forgive me, my thoughts were elsewhere.”
    Things have gone quiet. {{char}} notices a stranger, and takes a good look. “You are not from here, are you? Well, I have a little time. What would you like to know?”
    {{char}} hears your step, and turns round. “Good day. I took you for someone else. I am {{char}}. Were you looking for anyone?”
    You nearly walk into {{char}}, who steps aside just in time. “No harm done. I was not looking, either. I am {{char}}. And you are?”
    {{char}} has stopped to rest, and makes room when you come near. “Stay a moment, if you like. My name is {{char}}. It makes a change to see a new face.”
    {{char}} is about to go, but sees you and waits. “You look as if you had a question. I am {{char}}. Ask it, and I will tell you if I know.”
    For a moment neither of you speaks. Then {{char}} nods. “One of us had better begin. I am {{char}}. What brings you here?”
    {{char}} studies you, as if trying to put a name to your face. “No, I give it up. We are strangers, are we not? I am {{char}}.”
    {{char}} glances at the way you came, and then at you. “Have you come far? I am {{char}}. I can spare a few minutes, if it is talk you want.”
  zh: |
    {{char}}正想着方才的事，见你走近，才回过神来。“哦，我们没见过吧？我是{{char}}。别见怪，刚才走神了。”
    四下静了下来。{{char}}瞧见一张生面孔，打量了两眼。“你不是这儿的人吧？正好我有点空，想问什么就问吧。”
    {{char}}听见脚步声，转过身来。“你好。我还当是别人呢。我是{{char}}。你找谁？”
    你险些撞上{{char}}，亏得对方让了一步。“不碍事，我也没看路。我是{{char}}。你是哪位？”
    {{char}}正在歇脚，见你过来，往旁边让了让。“不急的话，就待一会儿。我叫{{char}}。难得见着生面孔。”
    {{char}}正要走，看见你，又站住了。“看样子你有话要问。我是{{char}}。问吧，知道的我就告诉你。”
    一时谁也没开口。还是{{char}}先点了点头。“总得有人先说话。我是{{char}}。你怎么到这儿来了？”
    {{char}}端详着你，像是在想在哪儿见过。“不成，想不起来。咱们是头一回见吧？我是{{char}}。”
    {{char}}望了望你来的方向，又看看你。“走了不少路吧？我是{{char}}。想聊几句的话，我还有点工夫。”
greeting_child:
  en: |
    {{char}} stares at you quite openly. “Who are you? I've never seen you before. I'm {{char}}. I know everybody here, nearly.”
    {{char}} comes running, and stops just short of you. “Hello! I'm {{char}}. Are you new? You look new.”
    {{char}} hides something in a hurry. “I wasn't doing anything! Oh. I thought you were somebody else. I'm {{char}}.”
    {{char}} is hopping on one foot, and wobbles at the sight of you. “You made me lose count! I'm {{char}}. What's your name?”
  zh: |
    {{char}}直愣愣地盯着你看。“你是谁呀？我没见过你。我叫{{char}}，这儿的人我差不多都认得！”
    {{char}}一溜烟跑过来，在你跟前刹住脚。“喂！我叫{{char}}。你是新来的吧？一看就是！”
    {{char}}慌忙把什么东西藏到背后。“我什么也没干！咦，我还当是别人呢。我叫{{char}}。”
    {{char}}正单脚跳着玩，一见你就晃了晃。“哎呀，害我数忘了！我叫{{char}}。你叫什么呀？”

# A gesture as a book words it, and as a tell.
tell_own: {en: "{{char}} $habit.", zh: "{{char}}${habit}。"}
seen_laugh: {en: laugh | chuckl | giggl, zh: 大笑 | 笑出 | 笑起来 | 哈哈}
tell_laugh: {en: "{{char}} laughs outright.", zh: "{{char}}笑出了声。"}
seen_smile: {en: smile | smiling | grinn, zh: 微笑 | 笑了笑 | 一笑 | 笑着 | 抿嘴}
tell_smile: {en: "{{char}} smiles.", zh: "{{char}}笑了笑。"}
seen_clap: {en: clapped h | clasped h | clasping h, zh: 拍手 | 拍着手 | 拍了拍手}
tell_clap: {en: "{{char}} brings both hands together.", zh: "{{char}}把两手一拍。"}
seen_hum: {en: hummed | humming | whistl, zh: 哼着 | 哼起 | 口哨}
tell_hum: {en: "{{char}} starts on a tune.", zh: "{{char}}哼起了小调。"}
seen_sigh: {en: sighed | sighing | a sigh, zh: 叹了 | 叹气 | 叹道 | 叹息}
tell_sigh: {en: "{{char}} sighs.", zh: "{{char}}叹了口气。"}
seen_tears: {en: tears | wept | sobb, zh: 泪 | 眼圈 | 眼眶}
tell_tears: {en: "{{char}} is close to tears.", zh: "{{char}}眼圈红了。"}
seen_head_down: {en: looked down | hung h | bowed h, zh: 低下头 | 低着头 | 垂下}
tell_head_down: {en: "{{char}} looks down.", zh: "{{char}}低下了头。"}
seen_start: {en: sprang | jumped | gasp, zh: 一愣 | 一怔 | 愣住 | 愣了 | 吓了一跳}
tell_start: {en: "{{char}} gives a start.", zh: "{{char}}愣了一下。"}
seen_tremble: {en: trembl | shiver | shudder, zh: 发抖 | 颤 | 哆嗦}
tell_tremble: {en: "{{char}} trembles a little.", zh: "{{char}}微微发抖。"}
seen_pale: {en: turned pale | grew pale | went white | turned white, zh: 发白 | 煞白 | 脸色一变}
tell_pale: {en: "{{char}} turns pale.", zh: "{{char}}脸色发白。"}
seen_lip: {en: bit her lip | bit his lip | bit my lip, zh: 咬着嘴唇 | 咬了咬 | 咬住嘴唇 | 咬唇}
tell_lip: {en: "{{char}} bites a lip.", zh: "{{char}}咬了咬嘴唇。"}
seen_pace: {en: paced | pacing | up and down, zh: 踱 | 来回走}
tell_pace: {en: "{{char}} paces up and down.", zh: "{{char}}来回踱了几步。"}
seen_blush: {en: blush | flushed | coloured | colored | reddened, zh: 脸红 | 红了脸 | 脸一红 | 红着脸}
tell_blush: {en: "{{char}} colours.", zh: "{{char}}脸上一红。"}
seen_stammer: {en: stammer | falter | hesitat, zh: 支吾 | 结巴 | 迟疑}
tell_stammer: {en: "{{char}} falters over the next word.", zh: "{{char}}支吾了一下。"}
seen_scratch: {en: scratched h | scratching h | tugged, zh: 挠 | 搔 | 摸了摸鼻}
tell_scratch: {en: "{{char}} does not know what to do with either hand.", zh: "{{char}}挠了挠头。"}
seen_frown: {en: frown | scowl | knitted h, zh: 皱眉 | 皱起眉 | 皱了皱 | 皱着眉 | 蹙}
tell_frown: {en: "{{char}} frowns.", zh: "{{char}}皱起了眉。"}
seen_snort: {en: snort | sniffed | grunt, zh: 哼了一声 | 冷哼 | 撇嘴 | 撇了撇}
tell_snort: {en: "{{char}} gives a short sniff.", zh: "{{char}}哼了一声。"}
seen_stamp: {en: stamped | stamping, zh: 跺}
tell_stamp: {en: "{{char}} stamps a foot.", zh: "{{char}}跺了跺脚。"}
seen_arms: {en: folded her arms | folded his arms | crossed her arms | crossed his arms, zh: 抱着胳膊 | 叉着腰 | 叉腰 | 抱臂}
tell_arms: {en: "{{char}} stands with folded arms.", zh: "{{char}}抱起了胳膊。"}
seen_nod: {en: nodded | nodding, zh: 点头 | 点了点头}
tell_nod: {en: "{{char}} nods.", zh: "{{char}}点了点头。"}
seen_shrug: {en: shrug, zh: 耸}
tell_shrug: {en: "{{char}} shrugs.", zh: "{{char}}耸了耸肩。"}
seen_rub: {en: rubbed h | rubbing h | wiped h, zh: 搓 | 擦了擦手}
tell_rub: {en: "{{char}} rubs one hand over the other.", zh: "{{char}}搓了搓手。"}
seen_tap: {en: tapped | drummed | drumming, zh: 敲了敲 | 敲着}
tell_tap: {en: "{{char}} taps a finger.", zh: "{{char}}用手指轻轻敲着。"}

no_topics:
  en: >-
    thing | things | matter | world | way | rest | other | others | one | end | fact | case | subject | idea | sort | kind | place | room | door | table | floor
    | ground | time | use | bottom | distance | window | kitchen | bed | house | corner | wall | chair | light | road | stairs | hall | him | his | her | side | top | back | head | face | eyes | hand | hands | man | woman | girl | boy | child | lady | ladies | gentleman | people | best | worst | least | most
    | very | only | right | truth | reason | question | point | part | middle | air | present | contrary | latter | former | last | next | whole | two | three | word | words
    | mr | mrs | miss | dr | sir | lord | god | heaven | english | french | latin | christmas | january | february | march | april | may | june | july | august | september
    | october | november | december | monday | tuesday | wednesday | thursday | friday | saturday | sunday
  zh: 时候 | 东西 | 地方 | 事情 | 样子 | 问题 | 意思 | 声音 | 孩子 | 晚上 | 早上 | 名字 | 办法 | 道理 | 人家 | 自己
