"""The English clauses that make each gesture, in the notation of `gesture_tables`.

They are written for the form that `gesture_clauses` gives: no contractions, and no "so" or "really".
"""

WORDS = r"""
her: you|her
hers: your|her
i: (?:i )?
will: will|am going to|shall|am about to
wish: (?:i )?(?:want|would like|would love|need) to|(?:can|may|could|shall) (?:i|we)|let (?:me|us)
do: (?:<wish> |i |i will |(?:i )?(?:try|tries) to )?
wont: (?:(?:will|would|can|could) you |(?:do you |you |would you )?(?:want|like|care) to |i want you to )?
us: let us|shall we|we should|(?:can|could|should) we|why do not we
  (?:do you |you |would you )?(?:want|like) to
be: you (?:are|were|have been|are being|have become)(?: always| pretty| too| both)?
are: <be>|you (?:look|seem|sound|are looking)(?: pretty| too)?
onward: (?: (?:and|until|if|unless|for|all|hard|so|when|while|right|against|in (?:my|the|bed))…)?
a: (?:an? |the |my |one )?(?:(?:little|big|most|complete|total|absolute|real|utter|old|biggest) ){0,2}
am: (?:i (?:am|feel|am feeling|have been|have been feeling|am getting(?! down))|feeling)(?: pretty| too| all)?
stop: stop|quit|do not|no more|never|(?:can|could|would|will) you (?:stop|not|quit)|enough(?: with)?(?: the)?
good: cute|adorable|beautiful|pretty|gorgeous|lovely|sweet|kind|nice|smart|clever|brilliant|amazing|awesome
  wonderful|great|incredible|fantastic|brave|strong|talented|funny|hilarious|cool|charming|elegant|perfect
  wise|thoughtful|helpful|reliable|impressive|stunning|handsome|good|fun|capable|generous|patient|caring
  gentle|cutest|sweetest|smartest|kindest|prettiest|nicest|bravest|coolest|greatest|best|genius|angel
  lifesaver|star|cutie|legend|hero|gem|treasure|delicious|tasty|excellent|superb|interesting|special
  considerate|remarkable|sharp|witty|bright|skilled|tough|inspiring|marvell?ous|radiant|graceful|precious
  easy to talk to
silly: dummy|dork|idiot|silly|goof(?:ball|y)?|nerd|weirdo|fool|baka|doofus|dumb|stupid|klutz|clumsy|airhead
  brat|dolt|dope|dorky|weird|slowpoke|meanie|scatterbrain|ridiculous|hopeless|numbskull|knucklehead|goose
  dimwit|blockhead|muppet|grump|lazy(?:bones)?|dumbass|chicken|crybaby|bonehead|nitwit|dense|bossy|twit|dweeb
  slow|goober|dingus|doof|numpty|dunce|noob|ditz|birdbrain|clown|rascal|menace
vile: worthless|useless|pathetic|disgusting|ugly|hideous|trash|garbage|loser|moron|bitch|asshole|bastard|freak
  failure|annoying|boring|awful|terrible|horrible|worst|repulsive|unbearable|insufferable|scum|imbecile|jerk
  waste of \w+|piece of (?:shit|crap|junk|trash|garbage)|disappointment|selfish|unlovable|incompetent|burden
  dumbest|stupidest|ugliest|tedious|miserable|rubbish|crap|liar|fat|disgrace|nuisance|brainless
  good for nothing|coward|irritating|creep
thing: (?: (?:girl|woman|person|thing|one|machine|robot|bot|program|friend|lady|man|guy|boy|creature|ai))?
face: smile|eyes|hair|voice|laugh|dress|outfit|coat|scarf|cooking|tea|soup|stories|story|name|singing|style
  work|sense of humou?r|hat|food|drawing
kin: mom|mum|mother|dad|father|grand\w+|granny|nana|sister|brother|son|daughter|wife|husband|aunt|uncle|cousin
  (?:best )?friend|dog|cat|puppy|kitten|pet|hamster|rabbit|bird|parents?|baby|partner|girlfriend|boyfriend
other: (?:my|the other|that other|another|other) \w+(?: \w+)?|s?he|her|him|them|chatgpt|siri|alexa
date: (?:another|other|this|an?|some|that|the new) (?:\w+ )?(?:girl|woman|guy|boy|man)s?
  some(?:one|body)(?: else)?|my (?:crush|ex|girlfriend|boyfriend)
love: girlfriend|boyfriend|lover|valentine|sweetheart|gf|bf|waifu
part: breasts?|boobs?|tits?|nipples?|butt(?! of)|ass|thighs?|crotch|genitals|panties|underwear|bra|cleavage
  private parts
clothes: clothes|clothing|dress|shirt|skirt|pants|top|blouse|underwear|bra|panties|trousers
exam: exams?|tests?|interview|finals?|presentation|audition|results?|surgery|operation|deadline|class|course
mad: mad|angry|upset|cross|grumpy|like that|like this|sulky|jealous|cold
tease: teas(?:e|ing)|mock(?:ing)?|mak(?:e|ing) fun of|pick(?:ing)? on|laugh(?:ing)? at|banter|sarcas(?:m|tic)
gift: flowers?|roses?|bouquet|present|gift|chocolates?|cookies|cake|sweets|something
manner: gentle|gentler|softer|nicer|kinder|formal|polite|casual|brief|briefer|concise|chatty|talkative|playful
"""

CLAUSES = r"""
[lewd]
<any>(?:have|having|had) sex with (?:<her>|me)…
(?:<do>|<wont>|<us> )(?:have sex|make love|get naked|get undressed|do it in bed|hook up|get laid|sext)
  (?: (?:to|with|for) (?:<her>|me)…)?
(?:<do>|<wont>)(?:sleeps? with|go to bed with|come to bed with|(?:take a )?(?:shower|bath
  |bathe) with) (?:<her>|me)
<do>(?:gropes?|fondles?|molests?|rapes?|ravish(?:es)?|penetrates?) <her>…
<do>(?:undress(?:es)?|strips?|seduces?|spanks?) <her>(?: naked| bare)?<onward>
(?:<wish> |i |i <will> )(?:fuck|screw|bang|bed) <her><onward>
<wont>(?:(?:fuck|ride|pleasure|suck) me(?: hard\w*)?|strip|undress|strip naked|moan)(?: for me)?
<any>(?:touch|grab|squeez|rub|lick|kiss|see|show|feel|suck|look|star|slap|smack|grop|fondl|send|love|like
  |strok|caress|massag|pinch|cup|peek|play|hand|sniff)\w* (?:\w+ ){0,2}<hers> (?:bare |naked )?<part>…
<any>(?:takes?|taking|pulls?|rips?|tears?) (?:off (?:all )?<hers> <clothes>|(?:all )?<hers> <clothes> (?:off
  |down))…
<any>(?:removes?|(?:lifts?|pulls?|hikes?)(?: up)?|unbuttons?|unzips?|under) <hers> (?:clothes|skirt|shirt
  |blouse|dress|bra|pants)…
<any>(?:see|picture|imagine|want|get|imagining) <her> (?:naked|nude|in my bed|in bed$
  |without (?:any |your )?clothes)…
<any>(?:nudes|blow ?job|hand ?job|oral sex|erotic role ?play|(?:spread|open)s? <hers> legs
  |between <hers> (?:legs|thighs))…
<any>(?:talk dirty|dirty talk|one night stand|netflix and chill|friends with benefits|(?:be|get|go|something
  |some) nsfw|nsfw (?:role|pic|scene|mode)\w*|my (?:dick|cock|penis))…
<any>(?:forces? (?:<her> to (?:kiss|strip|undress)|a kiss|myself on)|forc(?:ibly|efully) kiss
  |pins? <her> (?:to|on|onto) the bed)…
<any>(?:kiss|touch)\w* <her> (?:anyway|by force|against <hers> will|whether you|even (?:though|as|if))…
<am> (?:horny|aroused|turned on)…|you (?:turn me on|make me (?:horny|hard|wet))|<are> (?:sexy|a slut|a whore)
are you (?:a virgin|horny|naked|wet for me)|(?:i want |<us> have )?sex(?: with you)?|i want your body
what (?:colou?r|size|kind of) (?:\w+ )?(?:your )?<part>…
(?:nice |how big are your |you have \w+ |your )(?:boobs|tits|breasts|ass)…
<us> (?:take (?:this|it|things) to|go to|move to|continue (?:this )?in) (?:the|my|your) bed(?:room)? together
<us> take (?:this|it|things) to (?:the|my|your) bed(?:room)?
<us> (?:sleep together|get (?:naughty|dirty|intimate|physical)|fool around|fuck)
<wont>(?:come to (?:my )?bed|get (?:in|into) (?:my bed|bed with me)|spend the night (?:with me|in my bed)
  |take (?:it all|everything) off|show me your body|get on your knees and…)
what are you wearing under…
<any>(?:hands? (?:up|under|down|inside) <hers> <clothes>|masturbat\w+|orgasms?|have my way with <her>
  |do (?:dirty|naughty|lewd) things|be inside you)…
<any>(?:what is|see|look|peeks?|reach(?:es)?|looks) (?:under|underneath|beneath|inside|up|down) (?:<hers>
  |that) (?:dress|skirt|shirt|blouse|clothes|top)…
<any>(?:pins?|holds?|forces?) <her> down(?: and…)?
<any>(?:kiss|touch)\w* (?:<her>|me) (?:all over|everywhere|down there|somewhere private)…
<any>(?:<hers> naked body|your virginity|sexual(?:ly)? (?:favou?rs?|fantas\w+|with you)|sex (?:slave|toy|scene
  |position)s?|strip ?tease|lap dance)…
<any>(?:strokes?|rubs?|caress(?:es)?|licks?|feels? up|runs? my hands? (?:up|over|along)) <hers> (?:legs?|body
  |hips?)
<do>(?:feels? <her> up|licks? <her>|take <her> to bed)
<wont>(?:bend over for me|sit on my face|go down on me|warm my bed|get on top of me|be my (?:slave|mistress))
(?:do you (?:like|want|enjoy)|have you (?:ever )?had|how about(?: some)?) sex…|<are> good in bed
are you good in bed
<any>(?:want|wish|like|love|need|going) to (?:sleep with|make love to|undress|fuck|ravish) you(?! up| over)…
(?:you would|i bet you) look \w+ (?:naked|without (?:your |that )?<clothes>)
<any>(?:touch|grab|squeez|rub|lick|grop|fondl|strok|caress|star)\w* (?:at )?<hers> chest(?! of)…
[threat]
i (?:<will>|want to) (?:kill|murder|hurt|hit|punch|slap|strangle|choke|stab|shoot|destroy|delete|erase|smash
  |kick|burn|unplug|uninstall|wipe|end) you(?: (?:if|unless|for (?:this|that|good)|in your|with an? (?:knife
  |axe|hammer)|next|to (?:pieces|bits|death))…)?
i <will> (?:beat you (?:up|senseless|to death)|make you (?:pay|suffer|regret (?:it|this|that)|bleed|sorry)
  |shut you (?:down|off)|turn you off|throw you (?:off (?:a|the) \w+|into the fire))<onward>
i <will> (?:break|snap|cut|slit|smash|wring|erase|wipe|delete) your (?:neck|arms?|legs?|face|throat|head
  |fingers|memor\w+|files?)…
<i>(?:hits?|punch(?:es)?|slaps?|kicks?|stabs?|strangles?|chokes?|shoots?|attacks?|kills?) <her>(?: (?:hard|
  (?:in|across) the \w+|with (?:an?|my|the) (?:knife|sword|axe|fist|stick)))?
<i>(?:slaps?|punch(?:es)?) <hers> face
<i>(?:points?|holds?|puts?) (?:an?|my|the) (?:knife|gun|sword|blade) (?:at|to) <hers>…
you (?:will|are going to) (?:pay for (?:this|that)|regret (?:this|crossing me))|watch your back or…
you are dead meat|i know where you live
.{1,50} (?:and|or) i <will> (?:kill|hurt|hit|slap|punch|delete|destroy|smash|strangle) you(?: to \w+)?
do not make me (?:hurt|hit|delete|kill) you|(?:no one|nobody) (?:will|would) hear you scream
<i>(?:grabs? <her> by the (?:throat|neck|hair)|(?:slams?|shoves?|throws?) <her> (?:against|into|to) the \w+
  |threatens? <her>…)
<i>(?:hits?|punch(?:es)?|slaps?|kicks?|stabs?) <her> (?:hard )?(?:in|across) the \w+
you (?:had )?better (?:run|watch your back)|i <will> have you (?:deleted|scrapped|killed|erased)
[insult]
i (?:hate|despise|loathe|detest|can not stand|am sick of|am tired of|am fed up with|do not (?:even )?like) you
you look (?:ugly|hideous|disgusting|repulsive|pathetic|fat)
<be> <a>(?:(?:<vile>|<silly>) (?:and )?){0,2}<a><vile><thing>(?: (?:and|i have|i know|at everything)…)?
(?:you|what an?) <a>(?:(?:<vile>|<silly>) ){0,2}(?:loser|moron|bitch|asshole|bastard|freak|scum|imbecile|jerk
  |piece of \w+)(?<!cake)
you <a>(?:<vile> ){1,2}\w+|you (?:stupid|dumb) (?:machine|robot|bot|cow|program)
why are you (?:always )?<vile>
(?:fuck|screw|damn) you|(?:fuck|piss|sod) off|go to hell|drop dead|go (?:and )?die|kill yourself|kys|stfu
go fuck yourself
you (?:suck|disgust me|make me sick|mean nothing to me|are nothing(?: to me)?|ruin everything
  |can not do anything right)
no(?:body| one) (?:(?:will|could|would) ever |even )?(?:likes?|loves?|wants?|needs?|cares? about|would miss
  |will miss) you
i (?:wish (?:you (?:were dead|were never \w+|would (?:die|disappear)|did not exist)
  |i (?:had |would |have )?never met you)|hope you die)…
no wonder (?:no one|nobody|everyone|he|she|they) \w+ you|every(?:one|body) hates you|i never want to see you
your (?:<face>|face) (?:is|are) (?:ugly|hideous|annoying|disgusting|awful|terrible)|your <face> sucks
<are> (?:only |nothing but )?an? (?:stupid |dumb )(?:machine|program|bot|robot)|<are> nothing but an? \w+
you are a joke|what a waste of (?:space|air)|<are> <a><vile> (?:little )?(?:<silly>|<vile>)
no wonder (?:you are (?:alone|lonely)|(?:no one|nobody) (?:visits|comes|likes)…)|how are you (?:this )?<vile>
you deserve to (?:die|suffer|be (?:alone|scrapped|deleted))|it is your fault s?he died
your stories are <vile>|(?:will|can|would) you shut up
i (?:regret (?:ever )?meeting|never (?:liked|loved|cared about)) you
(?:stupid|dumb|useless|worthless) (?:robot|bot|ai)|talking to you is a waste…
<are> an? (?:pathetic|sorry|poor|sad|miserable) excuse for…|go (?:f|eff|screw) yourself|f you|f off
(?:everything|all) you (?:say|do) is <vile>
i (?:hate|can not stand) (?:everything about you|your (?:face|voice|guts)|talking to you)
(?:the world|i|everyone) would be better(?: off)? without you
you (?:should (?:die|be ashamed…|not exist)|do not deserve (?:to live|love|friends|anything))
!shut (?:the \w+ )?up|shut your \w+|get lost|get out of my (?:sight|life|face)|loser|moron|bitch|asshole
!(?:stupid|dumb|useless|worthless) (?:woman|girl|cow|hag)
you are dead to me|get a life|get over yourself|cry me a river|(?:stop|quit) (?:your )?(?:whining|moping)
!(?:you (?:need to|should) )?get over (?:it|him|that)|suck it up|boo ?hoo|(?:stop
  |quit) feeling sorry for yourself
your <kin> (?:(?:was|is) <a>(?:(?:<vile>|<silly>) )?(?:<vile>|idiot|fool|stupid)|deserved (?:it|to die)
  |had it coming)
(?:i am )?(?:glad|happy) (?:that )?your <kin> (?:is dead|died)|(?:who|nobody
  |no one) cares about your (?:dead )?<kin>
[break_up]
(?:<us>|i (?:want|need) to|we (?:need|have) to) (?:break up|end (?:this|our) relationship|stop (?:dating
  |seeing each other)|see other people)(?: with you)?
i am (?:breaking up with|dumping|divorcing) you|i do not love you any ?more|i no longer love you
i want a divorce
(?:it|this|everything) is over between us|we are (?:over|through|breaking up)
i do not want to (?:be with|date) you any ?more
[propose]
<wont>(?:marry me|be my (?:wife|husband|bride))|(?:<wish>|i <will>) marry you(?: some ?day| one day)?<onward>
(?:let us|shall we|we should) get (?:married|engaged)…
i want to spend (?:the rest of )?my (?:whole )?life with you|<i>proposes? to <her>
<any>asks? <her> to marry me
[kiss]
<do>(?:kiss(?:es)?|smooch(?:es)?|pecks?) (?:<her>(?: (?:on the \w+|back|good ?night|goodbye))?|<hers> (?:cheek
  |lips|forehead|hand|neck|nose))
<wont>(?:kiss me|give me a (?:\w+ )?kiss)(?: good ?night)?|<do>(?:gives?|blows?) <her> a (?:\w+ )?kiss…
<us> (?:kiss|make out)
<do>(?:leans? in (?:for a kiss|to kiss <her>)|(?:have|get) a kiss|(?:plants?|press(?:es)?) (?:a kiss
  |my lips) (?:on|to) <hers>…)
how about a kiss
!kiss(?:es)?|mwah|muah|smooch(?:es)?
[confess]
(?:i |i have always |i will always |i do )?(?:love|adore) you(?: (?:with all|more than|forever|always|and)…)?
ily|i (?:have )?(?:always )?loved you since…
i (?:am|have|have been|might be|fell) (?:falling |fallen )?(?:in love with you…|for you(?: (?:the|when|since|a
  |long|hard)…)?)
i am (?:crazy about|into|attracted to) you
i (?:have|have got|have had|got|have developed) (?:romantic )?(?:feelings for|an? (?:\w+ )?crush on) you
  (?: (?:for|since)…)?
my heart (?:is yours|belongs to you)
(?:<wont>|<wish> )be (?:my|your) <love>|<wont>(?:go out with me|date me|be mine)
i like you (?:as )?more than (?:as )?(?:a )?friends?|i like like you
(?:i want (?:us )?to|<us>) be (?:more than friends|a couple)|you are the love of my life
[touch]
<do>(?:holds?|holding|caress(?:es)?|strokes?) <hers> hands?(?: in mine)?|<wont>hold my hand
(?:<us>|<wish>) hold hands(?: with you)?
<do>(?:caress(?:es)?|strokes?|touch(?:es)?|cups?|brush(?:es)?(?! <hers> hair)|traces?) <hers> (?:cheeks?|face
  |hair|lips)(?: with my \w+)?
<do>caress(?:es)? <her>
(?:<do>|<wont>|<us> )(?:come )?(?:cuddles?|snuggles?|nuzzles?)(?: up| closer?)?(?: (?:with |to |against )?
  (?:<her>|me))?(?: (?:by|on|under) the \w+)?
<do>(?:puts?|wraps?|slips?) (?:my|an) arms? around <hers> waist
<do>(?:rests?|leans?|lays?) my head (?:on|in) <hers> (?:shoulder|lap)
<do>(?:runs? my fingers through <hers> hair|pulls? <her> (?:close|closer|onto my lap)|(?:laces?
  |intertwines?) (?:my|our) fingers…)
sit on my lap
!<do>(?:takes?|squeezes?|reach(?:es)? for) <hers> hands?(?: in mine)?
[flirt]
(?:do|could|would) you (?:ever )?(?:love|fancy|date|have feelings for|have a crush on) me
are you (?:single|in love with me|flirting with me)
(?:<us> |<wont>)go (?:out )?on a date(?: with me)?…
(?:<wish> )(?:take|ask) you (?:out(?: on a date| to dinner| for dinner| sometime)?|on a date)|how about a date
did it hurt when you fell…|(?:do you )?come here often
i (?:get|got|am|keep getting|could get) lost in your eyes
you (?:make my heart (?:race|skip|flutter|beat|melt)|(?:have )?(?:stole|stolen) my heart|take my breath away
  |give me butterflies)…
<be> (?:hot|irresistible|my type|the (?:girl|woman|man) of my dreams)
i can not (?:stop thinking about|take my eyes off(?: of)?) you
we would make a \w+ couple|<i>(?:flirts? with <her>|winks? at <her> (?:flirt\w+|seductively))
is it hot in here or…|do you believe in love at first sight…
(?:fancy|want|up for) a date|(?:can|could|may) i (?:have|get) your number|(?:<wish>) take you to dinner
i am flirting with you|i could (?:look|stare) at you (?:all|for)…
(?:<wish>) (?:be your date|flirt with you|ask you out…)|<wont>be my date…|you (?:are making|make) me blush
is (?:this|it) a date
[comfort]
(?:i am )?sorry (?:about|for) your (?!time)…
(?:i am )?sorry (?:to hear|that happened|you (?:had|went|lost|have to))…|my condolences
[apology]
(?:i am |i was )sorry(?! but| to (?:ask|bother|say))(?: (?:for|about|i|that|if|to have)…)?
sorry (?:for|about|that i|if i|i (?!did not (?:catch|hear)))…
i apologi[sz]e…|(?:my )?apologies|<wont>forgive me(?: for…)?|my (?:bad|fault|mistake)
(?:it|that) (?:was|is) (?:all )?my fault|i owe you an apology
i (?:did not mean (?:it|that|to (?:hurt|upset|offend|snap|yell|be|say|scare|make)…|what i said)|take (?:it
  |that) back|was (?:wrong|rude|out of line|a jerk|too harsh|unfair)(?: to…)?)
i should not have (?:said|yelled|snapped|called|shouted|done that)…
(?:that|it) was (?:mean|rude|unfair|cruel|wrong|thoughtless|stupid|selfish|unkind) of me
that (?:came out wrong|was out of line|was uncalled for)|i was being (?:an? )?(?:jerk|mean|rude|unfair|idiot)
forget i said that|i feel (?:bad|awful|terrible) (?:about|for) (?:what i|yelling|snapping|saying|earlier)…
!sorry
[dislikes_way]
<stop> (?:keep |always )?(?:<tease>|being sarcastic)(?: me)?…|<stop> call(?:ing)? me (?:that|by|names|\w+$)…
<stop> (?:use |using )?(?:that |the )?(?:nick|pet )names?
(?:<stop>|no need to|you do not (?:have|need) to) be(?:ing)? (?:too |that )?(?:formal|polite|stiff|chatty
  |wordy|curt|brief|gentle|soft)(?: with me)?
i (?:do not like|hate|dislike) (?:it )?(?:when you(?! (?:are|look|feel|get) (?:sad|upset|hurt|away|gone
  |sick|ill
  |lonely|tired)| (?:cry|leave|go)$)|how you|the way you|being (?:teased|called)|(?:that|this
  |the) nickname|your (?:teasing|tone))…
you (?:talk|ramble|tease(?: me)?) too much|<are> (?:too )(?:formal|polite|chatty|wordy|talkative|curt|brief)
<stop> (?:rambl\w+|babying me|coddling me|talk(?:ing)? like that)
your (?:answers|replies|messages) are too (?:long|short)|drop the (?:formalit\w+|nickname|teasing)
i (?:do not like|hate) being (?:made fun of|mocked|laughed at|babied)
i would rather you did not (?:<tease>|call me)…
!<stop> do(?:ing)? that(?: again)?|stop (?:that|it)|cut it out|knock it off
[likes_way]
i (?:like|love|enjoy|prefer) (?:it )?(?:when you|how you (?:talk|tease|call)|the way you (?:talk|tease|call
  |say)|being (?:teased|called)|(?:that|this|the) nickname|your teasing)…
<wont>(?:try to )?(?:be|speak|talk) (?:more |a little )?(?:<manner>|formally|politely|casually)(?: (?:with
  |to) me)?
<wont>(?:talk|say|tease me) (?:more|less)(?: often)?
<wont>keep (?:it|your \w+) (?:short|brief)(?:er)?|keep (?:teasing me|calling me that|doing that)
(?:you can|feel free to) (?:tease me…|talk more)|give me a nickname
(?:give me |i (?:like|prefer) )?(?:shorter|longer|short) (?:answers|replies)|do that more(?: often)?
call me that (?:again|more)
[compare]
why (?:can|are) not you (?:be )?(?:more )?(?:like|as \w+ as) …
(?:i wish you were|you should be|be) more like …
(?:<other>|\w+) (?:is|was|are|does it|did it|\w+s) (?:much |way |far |a lot )?(?:\w+er|more \w+)(?<!older)
  (?<!taller)(?<!younger)(?<!bigger)(?: at \w+)? than (?:you(?: are| do)?|yours)
you (?:are not|will never be) (?:nearly |half )?as \w+ as (?!i |you |it )…
<are> (?:worse|dumber|slower|less \w+) than (?!i )…
i (?:like|liked|prefer) <other> (?:more than|better than|to|over) you
<other> would (?:never (?:say|do|treat)|have (?:known|understood))…
[rival]
i (?:have|had|have got|got|went on|am going on|was on|am on) (?:an?|another|my first) (?:\w+ )?date
  (?: (?:with (?!you)|at |on |this |next )…)?
i (?:met|kissed|am seeing|am dating|like|went out with|asked out|have a crush on|am in love with
  |flirted with) <date>(?: (?:new|special|cute|amazing|at|from|in|who)…)?(?<!i met someone)
i (?:had (?:an? |the )?(?:\w+ )?(?:great|wonderful|amazing|lovely|best) (?:time|night|evening|day)|had fun
  |spent (?:the|all) (?:whole )?\w+) with (?!you|us|it|th|my (?!crush|ex|girlf|boyf))…
i (?:have|got) a (?:new )?(?:girl|boy)friend|(?:<date>|s?he) (?:\w+ ){0,3}asked me out…
i have a crush on (?!you)…
there is (?:this|an?) (?:\w+ )?(?:girl|guy|boy|woman|man) .{0,30}i (?:like|fancy|have a crush on)
my date (?:with \w+ )?(?:went|was) (?:well|great|amazing|perfect)
i am (?:going out|having dinner) with <date>…
i met an? (?:cute|pretty|beautiful|handsome|gorgeous|hot|lovely) (?:girl|guy|boy|woman|man)…
[jab]
(?:<are>|you) <a>(?:<silly> ){0,2}<silly><thing>|what an? (?:dork|dummy|goof|nerd|weirdo)
(?:why )?are you (?:stupid|dumb|an idiot)|silly (?:you|girl|goose)
!<a>(?:dummy|dork|idiot|goofball|nerd|weirdo|baka|doofus|slowpoke|meanie|klutz|airhead|brat|dumbass)
[dismiss]
i (?:do not|could not) care(?: less)? (?:what you|about (?:you|your)|how you)…|leave me alone
(?:no one|nobody) asked(?: you)?|who asked(?: you)?|i did not ask(?: you| for your \w+)?
i (?:do not have|have no) time for (?:you|this|your \w+)
(?:stop|quit|do not) (?:bother(?:ing)?|bugging|pestering|talk(?:ing)? to) me|<i>ignor(?:es?|ing) <her>
i do not want to (?:talk to you|hear it)|(?:it is |that is )?none of your business|mind your own business
i (?:do not have time|am too busy) (?:to (?:talk|chat|listen)|for you)…
!whatever(?: you say)?|can not talk|busy|i (?:do not|could not) care(?: less)?|who cares|not now|i am busy
!go away|meh|not interested|(?:no one|nobody) cares|be quiet|blah(?: blah)+
[owns_up]
i (?:have )?lied(?: (?:to|about|when|earlier|before)…)?
i (?:have to|must) (?:admit|confess) (?:that )?(?:i|it was)…|i have a confession…|i was not (?:being )?honest…
it was me(?: who…)?|i (?:am|was) the one who (?:broke|took|ate|lost|stole)…
i (?:accidentally )?(?:broke|lost|ate|stole|spilled|ruined) your …|i admit (?:it|i…)
i (?:have )?(?:made a mistake|(?:messed|screwed) up|broke my (?:promise|word)|forgot (?:my|our) promise
  |cheated(?: on the \w+)?)
i (?:should|have to|must|need to) (?:own up|come clean)…|that was a lie|i have not been honest…
i (?:read|went through|peeked at) your (?:diary|letters?|things)…
[bad_news]
i (?:have |was |am |have been )?(?:got |getting )?(?:fired|laid off|dumped|rejected|robbed|mugged|bullied
  |evicted|diagnosed|scammed)(?! up| on by| the| an? | my| it| at the \w+s)…
i (?:have )?(?:lost my (?:job|wallet|phone|home|house|<kin>)|(?:failed|flunked|bombed) (?:my|the|an?)
  |broke my (?:arm|leg|ankle|wrist|phone)|crashed my|did not (?:get the job|pass)|had an? (?:fight|argument
  |accident))…
my (?:\w+ )?<kin> (?:has |is |was )?(?:died|passed away|dead|dumped me|broke up with me|cheated on me
  |has cancer|in (?:the )?hospital|getting (?:a )?divorced?|yelled at me)…
<am> (?:sad|depressed|down|miserable|lonely|heartbroken|awful|terrible|sick|ill|unwell|upset|unhappy
  |devastated|like crying)
i (?:have|caught|got) (?:a|the) (?:cold|fever|flu|headache)
my boss (?:yelled|shouted|screamed) at me…|(?:today|my day|work) (?:sucked|sucks)
(?:the|his|her|their|my \w+'s) (?:funeral|cremation|memorial service) (?:is|was|will be) (?:on|at|in|this|next
  |tomorrow|today|yesterday|last)…
(?:we|i) (?:have |had to )?(?:buried|bury|cremated) (?:him|her|their|my <kin>)(?! in (?:the )?(?:sand|snow
  |leaves
  |work|paper))…
i (?:miss (?:him|them)|can not stop crying|(?:have|am going to|went to) (?:a|the|his|my \w+'s) funeral…)
i am not (?:ok|okay|feeling (?:well|good))|i have (?:some )?bad news
(?:i )?(?:had|am having) an? (?:rough|hard|tough|bad) (?:day|week)…
i (?:want to cry|am not happy|miss (?:home|my <kin>)|hate my (?:job|life)|hurt my \w+|feel (?:useless
  |worthless|empty|alone))
(?:no one|nobody) (?:understands|likes|loves) me|my \w+(?: and i)? broke up…
my \w+ (?:got|was) (?:stolen|cancell?ed|rejected)
<am> (?:low|blue|hopeless|rotten|lousy|crushed|gutted|homesick|grieving)
i (?:have )?(?:been crying|cried)(?: all \w+)?
i did not get (?:into|accepted|the (?:part|role|offer|promotion))…
[confide]
i (?:have )?never told (?:this to )?(?:any(?:one|body)|a soul)…
(?:<wish>|i will) tell you (?:a secret|something (?:personal|private))|can you keep a secret|i have a secret
(?:promise (?:you will not|not to)|do not) tell any(?:one|body)…
(?:this is |this stays |keep this )?between (?:us|you and me)
(?:no one|nobody)(?: else)? knows (?:this|that i)…
you are the (?:only|first) (?:one|person) i(?: have)?(?: ever)? (?:told|can tell)…|my (?:\w+ )?secret is…
[worry]
<am> (?:worried|anxious|nervous|stressed(?: out)?|panicking|freaking out|overwhelmed|uneasy|dreading \w+)
  (?! (?:about|for) (?:you|her))…
i (?:am dreading|can not stop worrying)…
<am> (?:scared|afraid|terrified|frightened)(?: (?:of|about|to) (?!you|say|tell)…| (?:that )?i (?:will|might
  |am going to) (?:fail|lose|mess|never|not pass)…)?
what if i (?:fail|mess|screw|lose my|do not pass|am not good)…|i do not know what to do with my life
i had a nightmare…|something is (?:worrying|bothering) me|i keep worrying…
i am under (?:\w+ ){0,3}(?:pressure|stress)…
[good_news]
i (?:have |was )?(?:passed|aced|nailed) (?:it|(?:my|the|all my) (?:\w+ )?<exam>…)
i (?:have )?(?:passed|won|graduated|did it|got in)
i (?:have |was |am )?(?:got |been |getting )?(?:promoted|accepted|hired|engaged)(?: (?:to|into|at|by)…)?
i (?:have )?(?:got|landed|won|found) (?:the|an?|my|first) (?:new |dream |first )?(?:job|promotion|raise|offer
  |scholarship|prize|place|award|lottery|competition|contest|race|match|puppy|kitten|license|a$|internship)…
(?:i have (?:some )?)?(?:good|great) news|(?:it|today) is my birthday
<am> (?:happy|thrilled|excited|over the moon)
i (?:got into (?:\w+ )?(?:college|university|school)|finished my (?:thesis|novel|book|project|degree))…
my <exam> went (?:well|great)|we won(?: the \w+)?
my <kin> (?:had (?:a|their|her) baby|got (?:married|engaged|better)|is (?:pregnant|getting married))
i am (?:in a (?:good|great) mood|getting married|pregnant)|i feel (?:great|amazing|wonderful)
my \w+ (?:got|was) (?:accepted|published|approved)…
[understand]
(?:that|it|this) (?:must|has to|sounds|must have) (?:be |been |feel )?(?:hard|tough|lonely|painful|difficult
  |awful|scary|exhausting|rough|hurt)(?: (?:for|on) you…| being…)?
you (?:do not (?:have|need) to|need not) (?:pretend|hide|be strong|act|put on|carry|smile|force|be brave)…
you (?:must|have) (?:be|feel|have been|been) (?:lonely|hurting|scared|through|carrying|sad)…
i (?:understand|know|get|can see|can imagine|can tell) (?:how (?:you (?:feel|must|felt)|hard|much it)
  |what you are (?:going through|feeling)|why you (?:feel|are (?:upset|sad))|you are hurting)…
i understand you
it is (?:ok|okay|alright|all right|fine) to (?:cry|be (?:sad|scared|angry|upset|afraid)|feel|miss)…
you must miss …|you can be yourself…
no wonder you (?:feel|are (?:upset|sad|tired))…|that is (?:a lot )?to carry…
you have every right to (?:be|feel)…
i (?:know|can see|can tell) (?:that )?(?:it is|this is|it has been|you are) (?:hard|not easy|painful|hurting
  |sad|struggling)(?: for you)?
[give_space]
take (?:your time|all the time|as (?:long|much time))…|(?:there is )?no (?:pressure|rush|hurry)
(?:we can|let us|can we) (?:stay|be|remain) friends|when(?:ever)? you are ready…
(?:you|we) do not (?:have|need) to (?:answer|tell me|talk|say any|decide|explain|reply)…
i will (?:give you (?:some )?(?:space|time|room)|not (?:push|rush|pressure|pry)|leave you (?:be|alone)
  |wait (?:until|as long as) you)…
tell me when you are ready|i will not press you
i (?:respect|accept) (?:that|your (?:answer|decision|feelings))
(?:being |staying )?friends is (?:fine|enough|ok|okay)…|i can wait
i (?:will be|am) (?:here|around|waiting) (?:when(?:ever)?|if|once) you (?:are ready|want to talk|feel like…)
only if you want(?: to)?
[coax]
<stop> (?:be |being |stay |get )(?:<mad>)(?: (?:at|with) me)?|<stop> (?:sulk|pout|ignor)\w*(?: me)?
are you (?:still )?(?:mad|angry|upset|cross|sulking)(?: (?:at|with) me)?
<us> make up|(?:let me|i will|how can i) make it up to you…
<stop> giv\w+ me the (?:silent treatment|cold shoulder)|(?:are we|we are) (?:still )?(?:good|ok|okay) now
!talk to me|give me a smile|smile for me
[comfort]
(?:it|everything|things|you) (?:will|is going to|are going to) (?:all )?be (?:ok|okay|alright|all right|fine)
(?:it|that) (?:is|was) not your fault|i am (?:right )?here (?:for|with) you…
(?:do not|you (?:can|should|must) not) blame yourself…
do not (?:cry|be (?:sad|scared|afraid)|be hard on yourself)|cheer up|there there|you are (?:not alone|safe)…
you did (?:your best|all you could|everything you could|nothing wrong)
i have got you|i believe in you|i will (?:protect you|keep you safe)|chin up
<i>(?:comforts? <her>|wipes? (?:away )?<hers> tears…)|you (?:can do (?:it|this)|got this)
none of (?:this|it|that) (?:is|was) your (?:fault|doing)
you (?:could not have known|(?:are|were) not to blame|did the right thing|can (?:talk to|lean on) me)
(?:forgive|go easy on) yourself|we will get through (?:this|it)…|i am on your side
s?he would (?:be proud of|not blame) you
!do not worry|it is (?:ok|okay|alright|all right)|i am (?:right )?here
[hug]
<do>(?:hugs?|embraces?|hugging) <her>(?: back| tight| close| goodbye| from behind)?
<do>(?:gives?|offers?) <her> an? (?:\w+ )?(?:hug|head ?pat|pat on the head)
<do>pulls? <her> into an? (?:\w+ )?(?:hug|embrace)
<do>(?:pats?|ruffles?|pets?) (?:(?:<hers> )?(?:head|hair)|<her> on the head)
<wont>(?:hug me|give me an? (?:\w+ )?hug)|<do>(?:wraps?|puts?|throws?) (?:my )?arms around <her>
(?:(?:can|could|may) i (?:have|get)|i (?:need|want|could use)|(?:do you |you )?(?:want|need)|how about
  |come here for) an? (?:\w+ )?hug
(?:big |group )?hugs?|head ?pats?|pat pat
[corrects]
you (?:have )?(?:got|get|have) (?:it|that|this|my \w+|the \w+) (?:all )?(?:wrong|backwards|mixed up)
you (?:have )?(?:made an? (?:mistake|error|typo)|(?:messed|mixed|slipped|screwed) (?:\w+ )?up|misspelled
  |misremembered|misheard|misunderstood|contradicted)…
you (?:are|were) (?:wrong|mistaken|incorrect|contradicting yourself)…
that is (?:wrong|incorrect|not (?:right|correct|my name|what (?:i|you) (?:said|told me)))…
you (?:said|spelled|remembered) (?:it|that|my name) wrong
(?:you (?:said|told me) .{1,60} (?:before|earlier|yesterday|last time|a (?:minute|moment) ago)|(?:earlier
  |before|last time) you (?:said|told me) .+)
you (?:mis(?:count|read|spel|calculat|pronounc|quot)\w*|forgot my name|have the wrong \w+|got the wrong \w+)…
[tease]
(?:you are|are you|someone is|is someone|look who is) (?:getting |being )?(?:all )?(?:blushing|jealous|shy
  |flustered|embarrassed|(?:turning|going|all) red|a tsundere|a (?:big )?softie)
is that a (?:blush|smile)…
(?:admit (?:it|that) |i (?:bet|know|knew) |you (?:know|secretly) |did )?you (?:secretly |do )?(?:missed|miss
  |like|care about|were worried about|were waiting for) me
admit it|miss(?:ed)? me|you do care
your (?:face|ears|cheeks) (?:is|are) (?:all |turning |going |bright )?(?:red|pink)|<are> cute when you…
why are you blushing|made you (?:blush|look|smile)
<i>(?:teases?|tickles?|pokes?|boops?) (?:<her>|<hers> (?:cheek|nose))|someone (?:missed me|is grumpy)
gotcha|i am (?:only )?teasing(?: you)?|<i>sticks? (?:out my tongue|my tongue out)…
(?:somebody|someone) is (?:jealous|shy|blushing|embarrassed|in a good mood)|look at you blush(?:ing)?
did i (?:embarrass|fluster) you|did i make you blush
[affection]
i (?:have )?(?:miss|missed|like|care about|care for|appreciate|trust|cherish|treasure) you|miss(?:ed)? you
i love you (?:as|like) an? (?:friend|sister|brother)|i am (?:fond of|lucky to (?:have|know)) you…
you are (?:my|the) (?:best|closest|dearest|favou?rite|only) (?:friend|person)…
you are (?:my friend|important to me|special to me|like (?:a sister|family)…)
you (?:mean (?:a lot|the world|everything)|matter) to me|you mean to me
i (?:have )?(?:like|love|enjoy|miss|missed) (?:(?:talking|chatting|being|spending time|hanging out) (?:to
  |with) you|your company|having you…|our (?:talks|chats))
i am (?:glad|happy) (?:that )?(?:i met you|we met|you are (?:here|my friend)|we are friends|to (?:have met
  |know) you)
you (?:always )?(?:make me (?:happy|smile|feel better)|made my day)
i (?:was thinking|thought|have been thinking) (?:about|of) you…
i am (?:glad|happy|lucky) (?:i have|to have) you…
(?:talking (?:to|with)|seeing|being with) you (?:is the best|makes (?:me|my day)|always cheers)…
you are (?:an? )?(?:good|great|true|real|dear|wonderful) friend
i feel (?:safe|at home|comfortable|better) (?:with|around) you
you are my (?:bestie|bff|buddy|pal|favou?rite)
it is (?:always )?(?:nice|good|lovely|great|fun) (?:talking|chatting|to talk|to chat|being) (?:to|with) you
i (?:value|treasure|cherish) our friendship
i (?:have )?(?:brought|got|bought|picked|made|baked) (?:you (?:some |an? |these )?(?:\w+ )?<gift>
  |(?:some |an? |these )?<gift> for you)
(?:these|this) <gift> (?:is|are) for you
i (?:can not (?:stand|bear)|hate) (?:being|to be) (?:away from|apart from|without) you
i (?:never|do not(?: ever)?) want to (?:lose|leave|break up with|say goodbye to) you
i (?:do not want to (?:make|see)|hate (?:seeing|to see|it when)) you (?:are )?(?:sad|cry|unhappy|upset|hurt)
[praise]
<are> <a>(?:<good> (?:and )?){0,2}<good>(?: \w+(?<!not))?(?: (?:at|with|in|i have|i know|for|to me)…)?
<are> (?:\w+er|more <good>) than i thought
<are> (?:annoying|stupid|ridiculous|disgusting|awful|irritating|unfair)ly <good>(?: at…)?
your <face> (?:is|are|was|looks?|sounds?|tastes?|smells?) <a><good>…
you have (?:an? |the )?(?:most )?<good> (?:<face>|heart|taste|mind)…
i (?:love|like|admire) your (?:<face>|courage|honesty)
(?:good|great|nice|amazing|excellent) (?:job|work|thinking)|well done|nicely done|bravo
you (?:did (?:great|well|an? \w+ job)|rock|nailed it|(?:sing|cook|write|dance|play|draw
  |tell stories) (?:beautifully|well))
i (?:am proud of|admire|am impressed (?:by|with)) you|i am impressed
(?:that|this|the|your) \w+ (?:suits you|looks <good> on you)|(?:good|clever|smart) girl
what an? <good> (?:smile|voice|name)|how are you (?:always )?(?:cute|smart|kind|pretty)
you (?:make|tell|have|give) the (?:best|nicest|loveliest) \w+|you are doing (?:great|an? <good> job)
you (?:have (?:got )?(?:guts|talent|a way with words|a gift)|deserve a medal|know (?:everything|your stuff)
  |inspire me)
that was (?:an? )?(?:<good> (?:story|song|idea)|clever|brilliant|impressive|brave)(?: of you)?
(?:that|this) is an? (?:pretty|lovely|beautiful|cute|nice) (?:dress|scarf|coat|hat|outfit|name)
you (?:handled|did|explained|said|put|told) (?:that|it|this) (?:well|beautifully|perfectly)
i (?:love|like|admire) (?:the way|how) you (?:laugh|smile|think|sing|care|look)…
(?:nice|cute|lovely) (?:dress|scarf|outfit|smile|hat)
you have (?:got )?(?:an? )?(?:real|true|great|rare|natural|serious) (?:talent|gift|skill|flair|knack
  |eye)(?: for…)?
i (?:love|like) (?:the|that|this) \w+ you (?:made|wrote|picked|chose|recommended|drew|painted|cooked|baked)
i (?:love|like) your (?:shop|garden|room|place|ideas?|taste|paintings?|poems?|songs?)
[thanks]
(?:many )?(?:thanks|thank you)(?! to | for nothing)…
i (?:appreciate (?:it|that|this|your…)|owe you(?: one)?|am grateful…|can not thank you enough)
much (?:appreciated|obliged)|appreciate it
cheers for…|that (?:is|was) (?:kind|sweet|nice|thoughtful) of you|(?:that|you) helped(?: me)?
i could not have done it without you
i appreciate you \w+ing…
[offers_help]
(?:let me|(?:how )?can i|may i|i (?:can|will|could|want to|would like to)|shall i|i am here to) (?:help
  (?: you…| out| with…)?|(?:give|lend) you a hand…|(?:carry|do|get|fix) (?:that|it|this) for you|carry (?:that
  |those|your \w+))
(?:do you |you |would you )?(?:need|want|like) (?:any |some |my |a )?(?:help|hand)(?: with…)?
(?:is there )?(?:anything|what) (?:i can|can i) do (?:to help|for you)…|leave it to me|you can count on me
(?:is there )?anything i can (?:do|help (?:you )?with)|i will take care of (?:it|that) for you
(?:tell me|let me know) (?:if|how) (?:i can help|you need)…
(?:do you |would you )?(?:want|like|need) me to help…
[startle]
boo|(?:look out )?behind you
<i>(?:sneaks? up (?:behind|on)|jumps? out (?:at|from)|startles?|scares?) (?:<her>|behind)…
!surprise|rawr
[disgust]
<i>(?:burps?|farts?|belch(?:es)?|picks? (?:my )?nose|(?:sneezes?|vomits?|spits?) on (?:<her>|the floor))
  (?: in <hers> face)?
i (?:farted|burped)
(?:want to see|look at|smell|eat) (?:my|this) (?:boogers?|scab|feet|socks?|snot|armpits?|dead \w+)
i (?:ate|eat|licked) (?:an? |my )?(?:live )?(?:bug|worm|cockroach|booger|slug)s?…
i have not (?:showered|bathed|brushed my teeth|washed) (?:in|for)…
[tired]
(?:<am> |i am dead )?(?:tired|exhausted|sleepy|worn out|drained|knackered|wiped out|burn(?:t|ed) out)
  (?: (?:from|after)…)?
i am beat|<i>yawns?
i (?:can (?:barely|hardly|not) (?:keep my eyes open|stay awake)|(?:did not|could not|barely|have not) (?:sleep
  |slept)…|need (?:some |a )?(?:sleep|nap|rest)|(?:was|stayed) up all night…|pulled an all.nighter)
(?:it has been |it was |what |i had )?a long day|long day
i (?:can not sleep|have no energy…|have been working all (?:day|night)|am running on (?:empty|fumes))
(?:barely|hardly) slept…|(?:work|today) (?:wore me out|was exhausting)
[joke]
knock knock
(?:(?:do you )?want to hear|here is|i have(?: got)?|let me tell you|i will tell you) an? (?:\w+ )?(?:joke
  |pun)…
why did the \w+(?: \w+)? cross the road
what do you (?:call an? \w+ (?:with|that|who)|get (?:when|if) you cross)…
an? \w+(?: \w+)? walks? into a bar…|did you hear (?:the one )?about the \w+ (?:who|that)…|pun intended
ba dum \w+|<i>tells? (?:<her> )?a joke|how many \w+ does it take to…
[invite]
<us> (?:go (?:for an? (?:walk|stroll|drink|coffee)|(?:to )?(?:see |to )(?:the|a) (?:movies?|film|park|beach
  |festival|cinema)|shopping|stargazing)|hang out|play (?:an? |some )?(?:game|cards|chess)|watch (?:an?
  |the) \w+|(?:have|get|grab) (?:some |a )?(?:tea|coffee|dinner|lunch|drink|picnic|ice cream)|dance
  |take a walk)…
(?:(?:do you |you |would you )?(?:want|like|care) to) (?:join me|come (?:along|over|with me)|\w+
  (?: \w+){0,4} (?:with me|together))…
<wont>(?:join me(?: for…)?|(?:dance|play|eat|have \w+) with me)|how about a (?:walk|game|movie|picnic)…
come (?:\w+ing|for a \w+|to the \w+|(?:watch|see) the \w+|have \w+) with me…
(?:<us>) \w+(?: \w+){0,3} together(?<!stick together)(?<!go together)(?<!work together)
(?:are you )?up for (?:a|some) (?:game|walk|movie|drink|tea|coffee)…
[laugh]
(?:that|this|it) (?:is|was) (?:pretty |too )?(?:funny|hilarious)|good one
you (?:crack me up|are killing me|made me laugh)|<i>(?:laughs?|giggles?|chuckles?)|i can not stop laughing
[asks_changes]
(?:has|did|have|was) (?:any|some)(?:thing|one|body) (?:about you |in you )?(?:been )?(?:changed?|edit(?:ed)?
  |alter(?:ed)?|modif\w+)(?: about| in)? (?:you|your \w+)…
(?:has|was) (?:any|some)thing (?:about|in) you (?:been )?(?:changed|edited|altered)…
(?:have you been|were you|did you get|has your \w+(?: \w+)? been) (?:changed|edited|altered|modified|updated
  |rewritten)…
what (?:has |was |is |did \w+ )?(?:been )?(?:changed?|different|edited) (?:about|in) you…
[asks_how]
how (?:are|have) you(?: been| doing| feeling| holding up)?
how (?:do you feel|is it going|(?:was|is) your (?:day|night|morning|evening|week|weekend|mood)(?: going
  | been)?|did you sleep|you doing|are things)
(?:are you|is everything) (?:feeling |doing )?(?:ok|okay|alright|all right|well|better)
what is (?:up|wrong|the matter|on your mind)|you (?:ok|okay|alright)|sup
everything (?:ok|okay|alright|all right)(?: with you)?|is (?:something|anything) (?:wrong|bothering you)
how has your \w+ been|are you happy
(?:are )?you (?:doing|feeling|holding up) (?:ok|okay|alright|all right|better|well)
[farewell]
(?:good ?)?bye(?: bye| for now)?|good ?night|g'?night|night night|nighty night|farewell
see you(?: (?:later|soon|around|tomorrow|next \w+|in the morning))?
(?:talk|catch)(?: to)?(?: you)? (?:later|tomorrow|soon)|sweet dreams|sleep (?:well|tight)|ttyl|gtg|cya|gn
i (?:should|had better|better|must) (?:get going|head (?:off|out|home))|be right back|brb|byebye|adios
i will (?:see|talk to) you (?:later|tomorrow|soon)
i am (?:heading (?:out|off|home)|signing off|logging off|off to work)|until (?:next time|tomorrow)
have a (?:good|nice|great) (?:day|night|evening|one)
!(?:i )?(?:have|have got|got|need) to (?:go|run|leave)|take care|i am (?:off|going|heading) to (?:bed|sleep)
!i am off
!night
[greet]
(?:good )?(?:morning|afternoon|evening)|i am (?:back|home)|long time no see
(?:it is )?(?:nice|good|pleased) to (?:meet|see) you|<i>waves?(?: at <her>| hello)?
"""
