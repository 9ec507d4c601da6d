"""The English of coming, going, doing and thinking."""

import re

from engine.canon.scenes.wording import Wording, any_of, pattern


def _verbs(entries: str) -> str:
    """The past and the present of each. An entry is a regular verb, or `present/past`."""
    forms = []
    for entry in entries.split():
        base, _, past = entry.partition("/")
        stem = re.sub(r"(?<=[^aeiou])y$", "i", base)
        third = stem + ("es" if stem != base or re.search(r"(?:[sxo]|[cs]h)$", base) else "s")
        forms += [third, past or stem.removesuffix("e") + "ed"]
    return any_of(" ".join(forms)) + r"\b"


_SAYS = _verbs("""say/said ask answer reply cry call shout whisper murmur mutter exclaim remark add continue
    retort snap/snapped demand inquire enquire explain repeat declare protest interrupt plead announce
    respond roar yell scream stammer growl observe""")
_GOES = _verbs("""go/went walk run/ran hurry rush step/stepped slip/slipped stride/strode march storm stalk
    dash dart flee/fled fly/flew creep/crept stroll wander drive/drove ride/rode climb trot/trotted hasten
    tiptoe stumble head bolt race limp shuffle stomp stamp flounce sweep/swept skip/skipped scurry
    scamper scuttle hobble saunter trudge bustle sail slink/slunk steal/stole speed/sped gallop""")
_DOES = _verbs("""sit/sat stand/stood rise/rose kneel/knelt lie/lay lean bend/bent stoop crouch turn
    look glance stare gaze glare peer peep squint blink wink nod/nodded shake/shook shrug/shrugged bow
    curtsey smile grin/grinned laugh chuckle giggle beam frown scowl sneer snort sniff sigh groan gasp
    sob/sobbed weep/wept blush flush colour color pale shiver shudder tremble flinch wince yawn cough
    swallow pause hesitate wait stop/stopped jump leap spring/sprang fall/fell sink/sank take/took
    put/put set/set lay/laid place pick lift raise lower hold/held carry bring/brought fetch hand pass
    give/gave offer throw/threw toss fling/flung drop/dropped catch/caught seize grab/grabbed snatch
    clutch clasp grip/gripped pull push drag/dragged draw/drew tug/tugged press squeeze touch tap/tapped
    pat/patted stroke rub/rubbed scratch ruffle tuck brush wipe polish wash dry fold unfold wrap/wrapped
    tie untie open close shut/shut lock unlock slam/slammed knock ring/rang point wave beckon
    clap/clapped reach stretch pour stir/stirred fill empty drink/drank sip/sipped eat/ate bite/bit chew
    taste cut/cut break/broke tear/tore light/lit blow/blew hug/hugged embrace kiss strike/struck
    hit/hit slap/slapped kick punch shove stab/stabbed shoot/shot follow lead/led join meet/met greet
    thank help show serve pace move approach cross dance sing/sang whistle hum/hummed read/read
    write/wrote scribble knit/knitted sew paint count examine study search hide/hid steal/stole pocket
    bury burn dig/dug hang/hung cover remove produce settle seat straighten swing/swung roll
    spread/spread scrub/scrubbed scrape mend cook bake feed/fed play speak/spoke talk come/came enter
    arrive leave/left burst/burst comfort scold""")
_IN_PROGRESS = any_of("""sitting standing lying kneeling leaning waiting walking running looking staring
    watching listening smiling laughing crying reading writing knitting sewing eating drinking holding
    carrying washing cooking pouring pacing talking working playing seated silent there present""")
_FIGURATIVE = (
    r"(?! (?:forward to|upon (?:it|§) as|it for granted|for granted|(?:a |an |no |great |much )+(?:fancy|"
    r"liking|dislike|interest|pleasure|pride|delight)|in love|ill\b|out to be|to be\b|from an? |of an? ))"
)
_ADVERBS = (
    r"(?: (?:\w+ly|then|now|just|still|also|too|both|all|again|soon|only|herself|himself|afterwards?"
    r"|at (?:once|last)))"
)
_NEXT = rf"^,?{_ADVERBS}{{0,3}} "
_ANY_VERB = rf"(?:^|,| and| then| but){_ADVERBS}{{0,3}} "
_BODY = any_of("""face eye eyes hand hands lips mouth voice head cheek cheeks arm arms shoulder shoulders
    fingers brow brows jaw chin wrist sleeve knee back hair forehead""")
_PLACE = any_of("""room house kitchen hall parlou?r library study office garden yard street road lane
    shop inn cottage cabin tower stairs steps staircase attic cellar barn stable church school station
    village town bedroom chamber gate porch orchard woods? forest quay harbou?r deck corridor building""")
_A_PLACE = rf"(?:the|§'s|his|her|their|my) (?:[\w']+[ -]){{0,2}}?{_PLACE}\b(?! (?:door|window|table|wall))"
_PARTICIPLE = (
    r"(?:\w{2,}ed(?<!red)(?![ -](?:eyes|hair))|\w{2,}ght(?<!ight)|\w+[aeo]wn(?<!brown)|"
    + any_of(
        """been gone done seen come left said told made had taken given written spoken broken chosen
        stolen hidden forgotten fallen eaten driven ridden risen beaten begun run sung sat stood met
        kept felt heard held found lost paid put set sent spent read led lain laid slept sold won worn
        torn sworn borne become got meant built cut let shut struck hung \\w{2,}red"""
    )
    + r")\b"
)
_HAD = rf"(?:\bhad|'d)(?: (?:not|never|once|already|long|ever|always|just|\w+ly)){{0,2}} {_PARTICIPLE}"
_SPAN = (
    r"(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|\w+ty(?:-\w+)?|\d+|some|several|many"
    r"|a few|a couple of|half an?)"
)
_UNIT = r"(?:hour|day|night|week|fortnight|month|year)s?"
_DAY = (
    r"(?:morning|afternoon|evening|night|day|week|spring|summer|autumn|winter|year|(?:mon|tues|wednes"
    r"|thurs|fri|satur|sun)day)"
)
_SELF = r"(?:her|him|my|it)self"
_THEY = (
    r"\b(?:they|we|everyone|everybody|the (?:two |whole |other )?(?:two|three|pair|others|rest|party|company"
    r"|family|guests|visitors|ladies|gentlemen|men|women|girls|boys|children|sisters|brothers|friends))"
)
_STAYS = any_of("look glanc star gaz turn mov edg lean pull jerk shi flinch doz nodd drift dropp trail work")
_AWAY = (
    rf"(?:away|off|out(?:side)?|home|(?:up|down)stairs|(?:back |up |down )?(?:to|into|towards?) {_A_PLACE})\b"
)

WORDING = Wording(
    density=1,
    shift=pattern(
        r"§(?: and §)? (?:(?!had|would|was|to )[\w'§]+ ){1,6}"
        r"(?:that (?:evening|night)|(?:the )?next (?:morning|day))\b",
        r"(?:(?:and|but|so|then|it was|it was not until),? )?(?:(?:early|late|later|on|by|in"
        rf"|about) ){{0,2}}(?:"
        rf"(?:the )?(?:very )?(?:next|following) {_DAY}|(?:that|one|the same) (?:\w+ )?{_DAY}\b(?! (?:was"
        r"|had|of))"
        rf"|(?:{_SPAN} )?{_UNIT} (?:later|after(?:wards?)?|passed|went by)\b|the morrow|\w+day {_DAY}\b"
        rf"|the (?:\w+ )?{_DAY} (?:of|after)\b|(?<=on )\w+day\b|(?<=in )the (?:morning|afternoon|evening)\b"
        r"|at (?:dawn|daybreak|sunrise|noon|dusk|sunset|nightfall|midnight|breakfast|dinner|supper)\b"
        r"|after (?:breakfast|lunch|dinner|tea|supper|school|church|dark)\b|afterwards?\b|later(?:,| on\b)"
        r"|when (?:morning|evening|night) (?:came|fell)|meanwhile,? (?:in|at|on|back|down|up)\b|elsewhere\b"
        rf"|(?:back|down|over|up|away) (?:at|in|on) {_A_PLACE}|(?:upstairs|downstairs|outside),? §"
        r"|(?:miles|far) away\b|across (?:the )?town\b|(?<=in )(?:another|the next) room|(?:at|"
        rf"(?<=in)) ?{_A_PLACE},? §"
        r"|on the way (?:home|back)|(?:when|as soon as) (?:§|they|we) (?:reached|arrived at|got (?:home"
        r"|back|to)\b))",
    ),
    setting=pattern(
        rf"\b(?:one|that|(?:the )?next|the following) (?:\w+ )?{_DAY}\b(?! (?:was|had|of|or|after|before)|')",
        r"\b(?:when|as soon as|once|as|while|after|before|by the time) (?:§(?: and §)?"
        rf"|{_THEY}) (?:had )?(?:(?:got|came|reached"
        rf"|arrived|returned) (?:back|home|there)|(?:reached|entered|left|arrived at) {_A_PLACE}"
        rf"|(?:(?:was|were)(?: \w+ing)?|{_GOES}) (?:{_AWAY}|alone|together|by \w+selves)|(?:were )?gone"
        r"|left[,.])",
        rf"\bnow,? (?:on )?this (?:\w+ ){{0,2}}{_DAY}\b|, as (?:they|we) (?:{_GOES}|sat in|left|landed"
        r"|reached)",
        r"§ found §(?= (?:in|at|alone|\w+ing)\b)|\bon (?:the|their|§'s) way (?:home|back|to)\b",
    ),
    tag=pattern(rf"(?:§ )?(?:\w+ly )?(?:\w+ed|{_SAYS})\b"),
    parting=pattern(
        rf"{_THEY}{_ADVERBS}{{0,2}} (?:(?:{_GOES}|moved|filed|trooped|set|started|returned) {_AWAY}|(?:had "
        r"|were )?"
        r"(?:gone|parted|separated|withdrew|departed|retired|dispersed|broke up|took (?:their )?leave)\b"
        rf"|left(?: {_A_PLACE}|[,.;]| and\b)|(?:reached|entered|arrived at) {_A_PLACE})",
        r"\b(?:was|were)(?: \w+)? left (?:alone|together|by \w+sel(?:f|ves))\b|\b(?:away|off) (?:they|we) \w",
    ),
    subject=pattern(
        r"§(?:(?:, §){0,6},? and §)?(?!'s)", rf"§(?='s (?:\w+ )?(?:{_BODY}|heart|mind|thoughts)\b)"
    ),
    before_an_object=pattern(
        r"\b(?:of|with|to|for|from|at|by|on|in|about|beside|behind|near|like|than|upon|towards?|\w+ed"
        r"|\w+ing|made|let|saw) $"
    ),
    aside=pattern(
        r"(?<=§), (?:who|whose|whom|however|an?|the|\w+ing|with|in|for)\b[^,;]{0,120},",
        rf"^(?:when|after|as soon as|once|as|though|although) [^,;]{{0,60}}?{_HAD}[^,;]{{0,120}},",
    ),
    unreal=pattern(
        _HAD,
        r"\b(?:(?<!as )if|unless|whether|would(?! not)|might|should|will|shall|must|suppos(?:e|ing)"
        r"|perhaps|lest"
        r"|until §|in case|as (?:if|though)|(?:letter|note|photograph|picture|portrait|message|news|story) "
        r"(?:from|of|that|to)"
        r"|wr(?:ote|ites) (?:to|that|from)|(?:tele)?phoned|heard (?:that|of|from|how)|(?:spoke|talked"
        r"|talking) (?:of|about)"
        r"|(?:told|assured|informed|asked) \S+ (?:that|how|about|of|what|why|where|when|§)"
        r"|(?:said|says|replied|answered|explained|declared|added|observed|learned|learnt|found) (?:that"
        r"|how|§ (?:was|had)))(?![\w'])",
    ),
    habit=pattern(
        r"\b(?:always|often|usually|generally|seldom|sometimes|frequently|whenever|used to|yesterday|ago"
        rf"|(?:every|each) {_DAY}|last (?:night|week|month|year)|the (?:previous {_DAY}|{_DAY} before)"
        rf"|{_UNIT} (?:before|earlier)|as a (?:child|girl|boy)|in those days)\b"
    ),
    mind=pattern(
        r"\b"
        + _verbs("""think/thought feel/felt wonder know/knew realise realize remember recall recollect wish
            hope fear dread suspect believe imagine fancy dream decide resolve determine want long love hate
            like dislike doubt guess understand/understood suppose expect reflect consider regret intend
            mean/meant envy pity miss ponder muse conclude forget/forgot despise admire""")
        + r"(?<!likes)(?! (?:in|for) (?:§'s|his|her|the) )(?<!the thought)",
        r"\b(?:dreamt|knowing|thinking|wondering|hoping|wishing|remembering|fearing|feeling|suspecting"
        r"|inwardly"
        r"|privately)\b",
        r"\b(?:was|is|am) (?:\w+ )?(?:sure|certain|convinced|afraid|glad|sorry|ashamed|aware|jealous"
        r"|anxious)\b",
        r"\b(?:not|n't) (?:help )?(?:think|feel|like|want|believe|care|understand|bear|forget)\b",
        rf"(?<=§)'s (?:heart|mind|thoughts)\b|\b(?:told|asked) {_SELF}",
    ),
    recalls=pattern(
        r"\b(?:remember(?:ed|s)|recall(?:ed|s)|recollected|dream(?:ed|t|s)|imagined|pictured|thought back)\b"
    ),
    unaware=pattern(
        r"(?:\bnot|n't|\bnever|\blittle|\bnobody|\bno one|\bnone of \w+)(?: \S+){0,2} (?:kn[eo]wn?|guess"
        r"|suspect|realis"
        r"|realiz|notic|dream|s(?:ee|aw) that)",
        r"\b(?:unknown to|unbeknown|unaware|no idea)",
    ),
    contrast=pattern(r"(?:;|\b(?:but|while|whereas|though|yet)|, and) $"),
    stealth=pattern(
        r"\b(?:secretly|in secret|furtively|stealthily|surreptitiously|covertly|unseen|unnoticed|unobserved"
        r"|(?:nobody|no one) (?:was looking|saw)|behind §'s back|(?:was not|wasn't) looking"
        r"|back was turned)\b"
    ),
    acts=pattern(
        rf"{_NEXT}(?:(?:{_DOES}|{_GOES}){_FIGURATIVE}|(?:was|were|is|are|am){_ADVERBS}? {_IN_PROGRESS}\b"
        r"(?! (?:forward|for))"
        r"|(?:did not|didn't) (?:answer|reply|move|speak|stir|look|smile)\b|(?:said|says) nothing"
        r"|(?:made|makes) (?:no (?:answer|reply)|a face|tea)|(?:got|gets) (?:up|to §'s feet|down|out|into)\b"
        r"|(?:began|started) to (?:cry|laugh|walk|read|eat|sing|speak|pace)\b)",
        rf"^'s (?:\w+ )?{_BODY} (?:\w+ed|fell|shook|grew|went|shone|rose|met|lit|broke|sank)\b",
        rf"^(?! (?:was|were|is|had|has)\b).{{0,80}}? and{_ADVERBS}? (?:{_DOES}|{_GOES}){_FIGURATIVE}",
    ),
    perceives=pattern(
        _NEXT + _verbs("see/saw hear/heard watch listen notice find/found perceive overhear/overheard")
    ),
    says=pattern(rf"{_NEXT}(?:{_SAYS}|went on\b)"),
    bare_tag=pattern(rf"{_NEXT}(?:{_SAYS}|went on\b)(?!.*(?:\band |\bas |, \w+ing ))"),
    arrives=pattern(
        rf"{_ANY_VERB}(?:{_verbs('enter arrive appear reappear')}(?! (?:to|into|upon|so|very|quite|\w+ed)\b)"
        r"|(?:came|comes)(?: \w+ing)? (?:in|into|back|home|up|down|downstairs|upstairs|through|over|along)\b"
        rf"|(?:{_GOES}|burst|bustled) in\b(?! (?:the|a|silence|search|front)\b)|(?:returned|returns)"
        r"(?= *[.,;]| (?:with|from|home|and)\b)"
        r"|joined (?:them|us|§)|(?:was|were) (?:shown in|announced|ushered)|put §'s head (?:in|round"
        r"|around|through))",
        r"(?:^|,) (?:(?:coming|walking|hurrying|running|bursting|stepping|rushing"
        r"|looking) (?:in\b(?! (?:the|a|§))"
        r"|into the room)|entering|arriving|appearing|joining (?:them|us)|(?:putting|poking) §'s head)"
        r"|\bfrom the (?:door|doorway|threshold)\b",
    ),
    leaves=pattern(
        rf"{_ANY_VERB}(?:(?<!right and )(?:left|leaves|quitted)(?= *(?:[.,;!]|$)| (?:{_A_PLACE}|(?:them|us"
        r"|§)(?: alone| together|[.,;])"
        rf"|(?:and|without|for|with|at|in|soon|\w+ly)\b))|{_GOES}(?: \w+ly)? (?:(?:out|off)\b(?! (?:§'s|a"
        r"|the|his|her|on|into a)\b)"
        rf"|away\b|outside|(?:back )?home\b|upstairs|downstairs|(?:up |off )?to bed|from {_A_PLACE}"
        r"|out the door|back to (?!§|the |sleep|work|\w+ing)|(?:up|down) the stairs)|(?:betook"
        r"|took) \w+self (?:off|to)\b|made (?:good )?§'s escape"
        rf"|(?!{_STAYS})\w+ed (?:away|off)(?=[,.;]| (?:to|into|down|up|through|across|without)\b)"
        rf"|{_verbs('depart withdraw/withdrew retire vanish disappear exit')}(?! (?:§'s|his|her|the|a|it)\b)"
        r"|(?:took|takes) (?:§'s |his |her |their )?leave|(?:was|were) gone|set (?:off|out)(?= *[.,;]"
        r"| for\b))",
        rf"\b(?:and|then) (?:went[.;]|fled[ .;])|, (?:leaving {_A_PLACE}|going out\b)|\bas (?:§"
        r"|they) (?:left|went out)\b|\band (?:passed|walked|moved) on\.",
    ),
    moves=pattern(
        rf"{_ANY_VERB}(?:{_GOES}|returned)(?: (?:back|up|down|over|on|\w+ly))?(?: (?:to|into|towards?"
        rf"|for))? {_A_PLACE}"
    ),
    sleeps=pattern(
        rf"{_ANY_VERB}(?:(?:fell|falls|was|is|were|being|lay|had fallen)(?: (?:fast|sound|already|still"
        r"|soon))? "
        r"(?:asleep|unconscious)"
        r"|(?:had )?(?:(?:dozed|nodded|drifted|dropped) off|fainted|swooned|passed out|(?:went"
        r"|gone) to sleep)\b"
        r"|(?:slept|sleeps|snored|dozed|died)\b|(?:was|is) (?:sleeping|snoring|dozing)|lost consciousness)"
    ),
    wakes=pattern(
        rf"{_ANY_VERB}(?:woke|wakes|awoke|was (?:\w+ )?(?:awake|woken|awakened)|came (?:to|round)[.,]"
        r"|opened §'s eyes|sat up)"
    ),
    rests=pattern(
        rf"{_NEXT}(?:lay|lies|stirred|sighed|smiled|turned over|rolled|did not|didn't|was|'s)\b", "^'s"
    ),
    acted_on=pattern(
        r"\b"
        + _verbs("""hug/hugged embrace kiss pat/patted touch nudge push shove strike/struck hit/hit
            slap/slapped kick seize grab/grabbed shake/shook hand greet join follow lead/led carry lift pull
            drag/dragged face eye watch interrupt help pass show offer comfort scold""")
        + r" §(?!'s)",
        r"\b"
        + _verbs("""look glance stare gaze glare smile grin/grinned beam frown scowl sneer wink nod/nodded
            wave point turn bow shout snap/snapped whisper lean bend/bent""")
        + r"(?: \w+)? (?:at|to|towards?|over) §(?!'s)",
        r"\b"
        + _verbs("""take/took hold/held squeeze press pat/patted stroke ruffle kiss shake/shook touch
            catch/caught grip/gripped seize""")
        + rf" §(?='s {_BODY}\b)",
        r"\b" + _verbs("hand pass give/gave") + r" (?:[\w']+ ){1,3}to §(?!'s)",
        r"\b(?:beside|next to|opposite|in front of|behind|thanked) §(?!'s)",
        r"\bwith §(?= (?:behind|beside|at §'s (?:heels|side)|on guard)\b)|\bfound §(?= (?:in|at|on"
        r"|\w+ing)\b)",
    ),
    appears=pattern(
        r"(?:\bin|,|\bthen|\bthere|\bit) (?:came|walked|burst|stepped|entered) §(?!'s)|\bthere stood §",
        r"\b(?:showed|let|ushered) (?:in §|§ in\b)|\bto admit §|\b(?:entrance|arrival) of §",
    ),
    gone=pattern(
        r"\b(?:when|after|once|as soon as|now that) §(?: and §)? (?:had (?:gone|left|departed|withdrawn)"
        r"|was gone|were gone|left)"
        rf"(?= *[,.;]| (?:out|away|upstairs|home|to bed|§|{_A_PLACE}))",
        r"\bdoor (?:had |was )?(?:closed|shut|slammed|banged) (?:behind|after|(?:up)?on) §",
        r"\b(?:away|off|out) (?:§ (?:went|ran)|(?:went|ran) §)|§ was out of (?:the room|sight|hearing"
        r"|earshot)",
        r"\b(?:sent|saw|showed|led|carried|took) § (?:away|off|out|home|upstairs|to bed)\b"
        r"|\bafter §'s departure",
    ),
    someone_comes=pattern(
        r"\bdoor (?:\w+ )?open|\b(?:a (?:\w+ )?(?:knock|tap|rap)|footsteps|doorbell|doorway|bell rang"
        r"|just then)\b",
        r"^an? (?:\w+ ){0,2}(?:man|woman|boy|girl|child|figure|stranger|voice|lady|gentleman)\b",
    ),
    having_spoken=pattern(r"(?:(?:and )?(?:with that|so saying|then),? )?(?:she|he)\b|(?=(?:and|then) )"),
    to_oneself=pattern(rf"\bto {_SELF}|\b(?:under|beneath) \S+ breath|\b(?:inwardly|silently|inaudibly)\b"),
    whisper=pattern(r"\bwhisper|\bin(?:to)? \S+ ear\b|\bonly § (?:could|might) hear|\baside to\b"),
    softly=pattern(r"\b(?:murmur|mutter|low voice|undertone|lower(?:ed|ing) \S+ voice)"),
    to_someone=pattern(r"\bto §(?!'s)|\bin(?:to)? §'s ear|\bonly §"),
    unheard_by=pattern(
        r"\btoo \w+ for §(?: (?:or|and) §)? to (?:hear|catch|overhear)|\bunheard by §"
        r"|§(?: (?:or|and) §)? (?:(?:could|would|should|might|did)(?: not|n't)|cannot) (?:hear"
        r"|catch|overhear)"
        r"|\b(?:out of|beyond) (?:§'s (?:earshot|hearing)|(?:the )?(?:earshot|hearing) of §)"
    ),
    apart=pattern(
        r"\b(?:out of|beyond) (?:§'s |the )?(?:earshot|hearing)|\b(?:drew|took|pulled"
        r"|led) § (?:aside|to one side)"
        r"|\b(?:nobody|no one) else (?:could|would|might) hear|\btoo \w+ for (?:the others"
        r"|anyone else) to hear"
    ),
    not_aloud_here=pattern(
        r"(?:\bhad|'d)(?: \w+)? (?:said|told|asked|written|whispered|cried|replied|answered|warned)\b",
        r"^(?:§ )?(?:wrote|writes)\b|\b(?:used to|would(?: \w+)?) say\b|\bwrote[:,]$|\b(?:letter|note) "
        r"(?:said|ran|read)\b",
    ),
    warm=pattern(
        r"\b(?:smil(?:ed|es|ing)|grinn(?:ed|ing)|beamed|hugg?(?:ed|s|ing)|embraced|kiss(?:ed|es|ing)"
        r"|patted|stroked|ruffled"
        r"|comforted|thanked|helped|soothed|winked|kindly|gently|warmly|tenderly|fondly|gratefully"
        r"|affectionately"
        r"|lovingly|soothingly|cordially)\b"
    ),
    cold=pattern(
        r"\b(?:glar(?:ed|es|ing)|scowl(?:ed|ing)|sneer(?:ed|s|ing)|frowned|snapped|snarled|growled|hissed"
        r"|roared|shouted at"
        r"|yelled at|slapped|struck §|hit §|kicked|punched|shoved|stabbed|scolded|mocked|retorted|coldly"
        r"|angrily|sharply|crossly"
        r"|bitterly|furiously|scornfully|icily|harshly|contemptuously|severely|sternly|indignantly)\b"
    ),
    kind_words=pattern(
        r"\b(?:thank you|thanks|my (?:dear|love|darling)|dearest|darling|bless you|well done|proud of you"
        r"|(?:love|like|trust|missed|forgive) you|(?:good|kind|sweet) of you|glad (?:to see )?you)\b"
    ),
    harsh_words=pattern(
        r"\b(?:(?:hate|despise|damn|curse) you|shut up|how dare|get out|go away|hold your tongue"
        r"|never forgive"
        r"|you(?:'re| are)? (?:an? )?(?:[\w-]+ )?(?:fool|idiot|liar|coward|wretch|brute|thief|disgrace))\b"
    ),
    denial=pattern(r"(?:\bnot|n't|\bnever|\bwithout|\bno) (?:\w+ )?$"),
    you=pattern(r"\byour?\b"),
)
