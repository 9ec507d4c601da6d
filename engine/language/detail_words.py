"""The nouns that details are about, and the words that are never a name."""

from typing import NamedTuple


class Noun(NamedTuple):
    english: tuple[str, ...]
    chinese: tuple[str, ...]
    """The first of each is the one that she uses."""
    measure: str


def _nouns(table: str) -> dict[str, Noun]:
    rows = (row.split("|") for row in table.strip().splitlines())
    return {
        key.strip(): Noun(tuple(each.replace("_", " ") for each in en.split()), tuple(zh.split()), by.strip())
        for key, en, zh, by in rows
    }


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PETS = _nouns("""
cat | cat kitten kitty tabby tomcat ragdoll | 猫 猫咪 猫猫 喵星人 布偶猫 英短 美短 狸花 胖橘 大橘 | 只
dog | dog puppy pup doggo doggy corgi labrador retriever poodle husky beagle pug terrier collie dachshund \
chihuahua bulldog spaniel greyhound shiba german_shepherd | 狗 狗狗 狗子 犬 柯基 金毛 泰迪 哈士奇 二哈 边牧 \
拉布拉多 萨摩耶 博美 比熊 | 只
rabbit | rabbit bunny | 兔子 兔兔 兔 | 只
hamster | hamster | 仓鼠 | 只
guinea-pig | guinea_pig | 豚鼠 荷兰猪 天竺鼠 | 只
chinchilla | chinchilla | 龙猫 | 只
gerbil | gerbil | 沙鼠 | 只
rat | rat | 花枝鼠 | 只
ferret | ferret | 雪貂 | 只
hedgehog | hedgehog | 刺猬 | 只
bird | bird canary finch | 鸟 文鸟 八哥 | 只
bird:parrot | parrot budgie parakeet cockatiel | 鹦鹉 玄凤 | 只
fish | fish betta | 鱼 锦鲤 | 条
fish:gold | goldfish | 金鱼 | 条
turtle | turtle terrapin | 乌龟 龟 | 只
turtle:land | tortoise | 陆龟 | 只
snake | snake | 蛇 | 条
lizard | lizard iguana bearded_dragon | 蜥蜴 | 只
lizard:gecko | gecko | 守宫 壁虎 | 只
frog | frog | 青蛙 角蛙 | 只
axolotl | axolotl | 六角恐龙 | 只
horse | horse pony | 马 | 匹
goat | goat | 山羊 | 只
duck | duck | 鸭子 | 只
hen | hen | 母鸡 | 只
animal | pet | 宠物 | 只
""")
PEOPLE = _nouns("""
mother | mother mom mum mommy mummy mama | 妈妈 母亲 老妈 妈 |
father | father dad daddy papa | 爸爸 父亲 老爸 爸 爹 |
grandmother | grandmother grandma granny gran nan | 奶奶 祖母 阿嬷 |
grandmother:maternal | grandmother | 外婆 姥姥 外祖母 |
grandfather | grandfather grandpa grandad granddad | 爷爷 祖父 阿公 |
grandfather:maternal | grandfather | 外公 姥爷 外祖父 |
sister | sister sis | 姐妹 | 个
sister:elder | older_sister elder_sister big_sister | 姐姐 姊姊 老姐 姐 | 个
sister:younger | younger_sister little_sister baby_sister kid_sister | 妹妹 老妹 妹 | 个
brother | brother | 兄弟 | 个
brother:elder | older_brother elder_brother big_brother | 哥哥 老哥 哥 | 个
brother:younger | younger_brother little_brother baby_brother kid_brother | 弟弟 老弟 弟 | 个
son | son | 儿子 | 个
daughter | daughter | 女儿 闺女 | 个
grandson | grandson | 孙子 外孙 | 个
granddaughter | granddaughter | 孙女 外孙女 | 个
wife | wife | 妻子 老婆 太太 媳妇 | 位
husband | husband hubby | 丈夫 老公 先生 | 位
girlfriend | girlfriend gf | 女朋友 女友 | 个
boyfriend | boyfriend bf | 男朋友 男友 | 个
partner | partner fiance fiancee fiancé fiancée | 伴侣 对象 爱人 未婚夫 未婚妻 | 位
aunt | aunt auntie | 阿姨 姨妈 小姨 |
aunt:paternal | aunt | 姑姑 姑妈 |
uncle | uncle | 叔叔 |
uncle:maternal | uncle | 舅舅 |
cousin | cousin | 表亲 |
cousin:elder-sister | cousin | 表姐 |
cousin:younger-sister | cousin | 表妹 |
cousin:elder-brother | cousin | 表哥 |
cousin:younger-brother | cousin | 表弟 |
niece | niece | 侄女 | 个
nephew | nephew | 侄子 | 个
friend | friend buddy | 朋友 好朋友 好友 |
friend:best | best_friend bestie bff | 最好的朋友 闺蜜 死党 |
roommate | roommate flatmate housemate | 室友 舍友 | 个
colleague | colleague coworker co-worker | 同事 |
classmate | classmate | 同学 |
neighbour | neighbour neighbor | 邻居 |
boss | boss | 老板 上司 |
""")
"""Those with no measure word are too common for having one to be news."""
ONE_OF_MANY = _words("friend colleague classmate neighbour cousin aunt uncle")
PARTNERS = _words("wife husband girlfriend boyfriend partner")
FAVOURITES = _nouns("""
colour | colour color | 颜色 |
food | food dish meal | 食物 菜 吃的 美食 |
drink | drink beverage | 饮料 饮品 喝的 |
fruit | fruit | 水果 |
dessert | dessert sweet | 甜点 甜品 |
snack | snack | 零食 |
animal | animal | 动物 |
flower | flower | 花 |
season | season time_of_year | 季节 |
weather | weather | 天气 |
book | book novel | 书 小说 |
writer | writer author | 作家 |
film | film movie | 电影 |
show | show tv_show series | 电视剧 剧 |
anime | anime | 动画 动漫 番 |
game | game video_game board_game | 游戏 |
song | song | 歌 歌曲 |
music | music | 音乐 |
band | band | 乐队 乐团 |
singer | singer | 歌手 |
sport | sport | 运动 |
team | team | 球队 |
subject | subject | 科目 |
place | place | 地方 |
city | city | 城市 |
number | number | 数字 |
holiday | holiday | 节日 |
""")
JOBS = _words("""
accountant actor actress analyst animator architect artist attorney baker banker barber barista
bartender biologist builder butcher carer carpenter cashier chef chemist cleaner clerk coach consultant
cook counsellor counselor courier dancer dentist designer dev developer doctor driver editor electrician
engineer farmer firefighter fisherman florist freelancer gardener hairdresser illustrator intern janitor
journalist lawyer lecturer librarian manager mechanic midwife musician nanny nurse officer painter
paramedic pharmacist photographer physicist physiotherapist pilot plumber policeman postman professor
programmer psychologist receptionist reporter researcher sailor salesman scientist secretary shopkeeper
singer soldier student surgeon tailor teacher technician therapist translator tutor undergrad vet
veterinarian waiter waitress welder worker writer assistant attendant
""")
CHINESE_JOBS = _words("""
老师 教师 教授 医生 大夫 护士 护理师 兽医 牙医 药剂师 程序员 码农 工程师 设计师 建筑师 律师 会计 会计师
厨师 司机 警察 消防员 军人 记者 编辑 作家 画家 画师 插画师 摄影师 翻译 演员 歌手 公务员 销售 客服 经理
秘书 服务员 店员 收银员 快递员 外卖员 骑手 工人 电工 木匠 农民 理发师 咖啡师 面包师 飞行员 空姐 研究员
管理员 分析师 咨询师 教练 导游 主播 保安 上班族 自由职业者 学生 研究生 博士生 高中生 初中生 实习生 幼师
策划 运营
""")
FUNCTION_WORDS = _words("""
a an the i i'm im i've i'll i'd me my mine myself you your you're yours u ur he he's him his she she's
her hers it it's its we us our they they're them their this that that's these those here there who who's
whose what which when where why how and or but so because cause if as than then though although while
since until after before at by for from in into on onto of off to with without about over under up down
out near like is isn't are aren't was wasn't were am be been being has have had do does did don't
doesn't didn't can can't cannot could will won't would should may might must not no never yes yeah too
also very really just still already always often sometimes usually now today tonight tomorrow yesterday
again anymore ever even only quite pretty kinda rather almost all both each every some any none
something anything nothing everything someone anyone nobody everyone one two three lol lmao haha btw tbh
please thanks ok okay actually tho anyway whatever later sometime maybe last next back right instead
such more most much many other another same
""")
NOT_NAMES = FUNCTION_WORDS | _words("""
fine good great well bad sorry sure glad happy sad cold hot warm cool hungry thirsty sleepy sick ill
dead alive gone lost late early ready busy free home alone lonely afraid angry mad upset old young new
big small tiny huge fat thin tall short long cute sweet nice kind mean lazy crazy silly stupid dumb
smart weird strange funny ugly black white grey gray brown orange male female boy girl asleep awake away
safe wrong true false real secret private important unimportant irrelevant unknown hard easy common rare
different similar better worse best worst done fun single straight gay human blind deaf drunk wet dry
broke rich poor serious curious nervous vegan vegetarian allergic pregnant mud names name wait stop go
come look listen stay leave help hello hi hey bye goodbye goodnight morning night thank nope nah hmm huh
wow oh ah um why sir madam miss dear god first american english british irish scottish welsh french
german italian spanish chinese japanese korean canadian australian indian russian mexican brazilian
dutch polish swedish asian european african taiwanese persian siamese christian catholic muslim jewish
buddhist monday tuesday wednesday thursday friday saturday sunday food bowl bed toy toys hair fur tank
cage flap tree litter walker sitter park treats collar lead leash allergy allergies person people photo
photos picture video videos breed group friend friends costume ears tattoo tea coffee water yup yep hmmm
hehe hahaha ugh meh nvm idk dunno guess continue sleep sit run walk eat drink smile nod nods shrug
shrugs sigh sighs laugh laughs wave hug undo quit exit save skip pass forget nevermind cheers indeed
exactly sadly seriously honestly definitely perhaps probably cat dog kitten puppy tabby indoors outside
problem trouble thing reason point truth terrible awful lousy decent slow fast quick careful natural
former retired aspiring failed said says got gets went goes ate eats loves likes hates lives works
thinks keeps wants needs knows died once
""")
MODIFIERS = """
little small tiny big fat old young elderly new baby pet own other second cute sweet lovely beautiful
dear silly lazy grumpy fluffy black white grey gray brown orange ginger golden yellow blue green calico
tabby tuxedo siamese persian rescue stray border french twin older younger oldest youngest eldest good
close very really wonderful ridiculous gorgeous naughty crazy chubby adorable beloved poor
"""
