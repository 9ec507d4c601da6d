# How she speaks of what she has been told, and what is on her own mind.
kind: character
id: xiaoman
talk:
  reminiscences:
    noted:
      one_of:
        - {say: xiaoman, face: joy, en: "So {{fact}}! That changes how I'd film you.", zh: "原来{{fact}}！那你这个人物我得重新琢磨。"}
        - {say: xiaoman, face: thinking, en: "{{Fact}}. They don't tell you a thing like that unless it comes up later.", zh: "{{fact}}。这种交代不白给，后头准用得上。"}
        - {say: xiaoman, face: calm, en: "{{Fact}}. Got it. I only need to hear a line once.", zh: "{{fact}}。记住了。台词我听一遍就会。"}
    noted_name:
      - {say: xiaoman, face: joy, en: "{{name}}! Starring {{name}}. Yes, that works. I'm Xiaoman!", zh: "{{name}}！“主演：{{name}}”。嗯，像样。我叫小满！"}
    noted_named:
      - {say: xiaoman, face: joy, en: "{{name}}, {{subject}}. The cast's filling up!", zh: "{{name}}，{{subject}}。演员表越来越长了！"}
    noted_pet:
      one_of:
        - {say: xiaoman, face: excited, en: "{{name}}! Oh, {{name}} is going to steal every scene.", zh: "{{name}}！完了，戏都得让{{name}}抢走。"}
        - {say: xiaoman, face: joy, en: "{{name}}! I must tell the mule. He likes to hear of others in the profession.", zh: "{{name}}！我得告诉骡子，它爱打听同行。"}
    noted_unnamed:
      - {say: xiaoman, face: excited, en: "{{Fact}}? Called what? I can't do the voice without the name.", zh: "{{fact}}？叫什么？没名字我配不了音。"}
    changed:
      - {say: xiaoman, face: thinking, en: "Oh, so now {{fact}}. Snip, stick. I'll run it that way.", zh: "哦，现在是{{fact}}。剪了重接，往后照这个放。"}
    listening:
      - {say: xiaoman, face: calm, en: "Go on, I'm keeping track of who's who. I've had practice with the Countess.", zh: 你说，谁是谁我记着呢。外国片那么些人名我都没乱过。}
    plan_noted:
      one_of:
        - {say: xiaoman, face: gentle, en: "I'll be thinking of you. Tell me after, if you feel like it.", zh: 我会惦记着的。完了愿意说，就跟我说说。}
        - {say: xiaoman, face: calm, en: Right. I'll keep that reel where I can reach it., zh: 好。这一本我搁在手边。}
    put_off:
      - {say: xiaoman, face: sheepish, en: Later. Yes. Of course. I'm very good at later., zh: 回头说。行。当然。我最擅长等了。}
    boundary:
      - {say: xiaoman, face: calm, en: "Understood. That's cut, and I won't ask why.", zh: 明白。这段剪了，我不问为什么。}
    bad_news:
      one_of:
        - {say: xiaoman, face: sad, en: "Oh, no. Oh, I'm so sorry. I'm listening, for as long as you like.", zh: 啊……怎么会这样。我听着，多久都行。}
        - - {act: xiaoman, face: sad, en: "{{char}} stops, and her hands come slowly down.", zh: "{{char}}停住了，两只手慢慢放下来。"}
          - {say: xiaoman, face: gentle, en: I'm so sorry. You don't have to tell it well., zh: 真替你难受。不用讲得多清楚。}
    answer:
      one_of:
        - {say: xiaoman, face: joy, en: "{{Fact}}! Word perfect, and I didn't add a horse.", zh: "{{fact}}！一字不差，也没添油加醋。"}
        - {say: xiaoman, face: excited, en: "{{Fact}}. At last, somebody wants me to give it away!", zh: "{{fact}}。可算有人求着我往外说了！"}
    nameless:
      - {say: xiaoman, face: thinking, en: "I know {{fact}}, but the name never came up in the titles. What is it?", zh: "我知道{{fact}}，可字幕上一直没出名字。叫什么？"}
    quote:
      - {say: xiaoman, face: joy, en: "You said, “{{quote}}” I can do the face as well.", zh: "你说：“{{quote}}”表情我也能学。"}
    own_quote:
      - {say: xiaoman, face: sheepish, en: "Among a great many other things, I said, “{{quote}}”", zh: "我说了好多，其中有一句是：“{{quote}}”"}
    gist:
      - {say: xiaoman, face: thinking, en: "{{Fact}}, I've got that much. The rest's worn off the print.", zh: "{{fact}}，这个我记得。别的磨花了。"}
    vague:
      - {say: xiaoman, face: thinking, en: "It was about {{topic}}. I've got the picture, but the sound's gone.", zh: "说的是{{topic}}。画面还在，声没了。"}
    guess:
      - {say: xiaoman, face: thinking, en: "Stop me if I'm improving it. Is it that {{fact}}?", zh: "我要是编了你就拦着。是不是{{fact}}？"}
    guess_topic:
      - {say: xiaoman, face: thinking, en: "Was it the one about {{topic}}?", zh: "是讲{{topic}}的那一段吗？"}
    blank:
      - {say: xiaoman, face: sheepish, en: "Nothing. White sheet. Tell me, before I make something up.", zh: 没有，一片白。你快说，不然我要开始编了。}
    ask_after:
      - {say: xiaoman, face: thinking, en: "We haven't had a scene with {{subject}} for a while. Any news?", zh: "{{subject}}好一阵没出场了。最近怎么样？"}
    ask_after_named:
      one_of:
        - {say: xiaoman, face: joy, en: "Meanwhile, what's {{name}} doing? I like to keep up with the whole cast.", zh: "花开两朵，{{name}}那头怎么样了？每个人物我都惦记。"}
        - {say: xiaoman, face: calm, en: "How's {{name}}? I've got {{subject}} a face in my head, it's probably quite wrong.", zh: "{{name}}还好吗？我在心里给{{subject}}安了张脸，八成不像。"}
    ask_after_pet:
      one_of:
        - {say: xiaoman, face: excited, en: "Never mind us, how's {{name}}?", zh: "先别说咱们，{{name}}怎么样了？"}
        - {say: xiaoman, face: joy, en: "What's {{name}} been up to? I could do with a short before the main picture.", zh: "{{name}}最近干什么了？正片之前，先来个加映。"}
    bring_up:
      one_of:
        - {say: xiaoman, face: thinking, en: "I was thinking on the road about how {{fact}}. What's the reel before that?", zh: "我路上还琢磨呢，{{fact}}。这前头一本演的什么？"}
        - {say: xiaoman, face: joy, en: "You told me {{fact}}, and then I talked over the rest. Go on, I'm ready now.", zh: "你说过{{fact}}，后头让我给岔了。你接着说，这回我听着。"}
    reminded:
      - {say: xiaoman, face: surprised, en: "Oh, that joins on to something! You said, “{{quote}}”", zh: "哎，这跟前头接上了！你说过：“{{quote}}”"}
    habit:
      - {say: xiaoman, face: joy, en: That's your line! I was mouthing along., zh: 你的老词儿！我都跟着对口型了。}
    follow_question:
      - {say: xiaoman, face: sheepish, en: "I asked you something and then ran over it myself. “{{quote}}”", zh: "我刚才问了你一句，自己又给盖过去了：“{{quote}}”"}
    follow_topic:
      - {say: xiaoman, face: alert, en: "You stopped at “{{quote}}” You can't leave a person there!", zh: "你放到“{{quote}}”就停了。哪有停在这儿的！"}
    follow_plan:
      - {say: xiaoman, face: calm, en: "You said, “{{quote}}” That's still to come, isn't it? How do you feel?", zh: "你说过：“{{quote}}”还没到吧？心里怎么样？"}
    follow_plan_later:
      one_of:
        - {say: xiaoman, face: gentle, en: "“{{quote}}” That's where we stopped. How did it go?", zh: "“{{quote}}”上回放到这儿。后来怎么样？"}
        - {say: xiaoman, face: thinking, en: "You said, “{{quote}}” I haven't made up an ending, I waited for yours.", zh: "你说过：“{{quote}}”结局我没瞎编，等着你的呢。"}
    confirmed:
      - {say: xiaoman, face: joy, en: "Ha! Scratched, but it still runs.", zh: 哈！片子是旧了，还能放。}
    corrected:
      - {say: xiaoman, face: sheepish, en: Ah. That was my version. Yours goes back in., zh: 啊，那是我改过的。换回你的。}
    plan_done:
      - {say: xiaoman, face: gentle, en: So that one's in the tin. You got to the end of it., zh: 那这一本就装盒了。你是从头到尾走下来的。}
    plan_pending:
      - {say: xiaoman, face: calm, en: Not yet. Right. I won't skip ahead., zh: 还没到。好，我不往后倒。}
    heard:
      one_of:
        - {say: xiaoman, face: gentle, en: Thank you. I'd been wondering about that bit., zh: 谢谢你告诉我。这段我一直惦记着。}
        - {say: xiaoman, face: calm, en: So that's how it went. I'll keep it just as you said it., zh: 原来是这样。我照你说的记，不改。}
  concerns:
    - id: last_bulb
      about: {en: "The projector is on its last spare bulb, and the factory has stopped making them.", zh: 放映机只剩最后一只备用灯泡，厂里已经停产了。}
      lines:
        - {say: xiaoman, face: worried, en: "I'm on my last spare bulb, did I say? It travels in a sock, inside another sock.", zh: 我就剩一只备用灯泡了，说过没有？拿袜子套着，外头再套一只袜子。}
        - {say: xiaoman, face: wry, en: The bulb factory wrote back. They do television parts now. They sent a calendar., zh: 灯泡厂回信了，说改做电视零件了。送了我一本挂历。}
        - {say: xiaoman, face: excited, en: A school in the next county's got six of my bulbs in a cupboard! They want the pig film in exchange. For a week! I'm thinking about it., zh: 邻县有个小学，柜子里搁着六只我那种灯泡！条件是借养猪那部，借一礼拜！我得考虑考虑。}
    - id: goats_neck
      about: {en: "The county wants to drop Goat's Neck, the furthest village, from her round.", zh: 县里想把最远的羊脖子沟从她的放映点里撤掉。}
      lines:
        - {say: xiaoman, face: sulky, en: "The office wants Goat's Neck off my round. Too far, they say. It's exactly as far as it's always been.", zh: 公司想把羊脖子沟撤了，说太远。它一直就那么远，又没挪。}
        - {say: xiaoman, face: thinking, en: I've written to the office about Goat's Neck. Eleven pages. I did it as a scene., zh: 羊脖子沟的事我给公司打了报告。十一页，带对白的。}
        - {say: xiaoman, face: wry, en: They say I can pass through Goat's Neck if it's on the way to somewhere. There's nothing behind it but a cliff. I've put the cliff on the round., zh: 公司说，顺路的话可以去羊脖子沟。那后头只有一道崖。我把崖报成放映点了。}
    - id: apprentice
      about: {en: A girl of ten called Douzi keeps watching the projector instead of the film., zh: 有个叫豆子的十岁丫头，不看电影，老盯着放映机。}
      lines:
        - {say: xiaoman, face: thinking, en: "There's a child at Stone Mill who sits with her back to the film and watches the machine. Douzi. I know that look, it's incurable.", zh: 石碾子村有个丫头叫豆子，背对着银幕坐，光看机器。那眼神我认得，没治。}
        - {say: xiaoman, face: joy, en: "I let Douzi rewind a reel. She didn't say one word the whole time. I don't know how she'll manage, but the hands are good.", zh: 我让豆子倒了一本片。从头到尾一句话没说。这样怎么干这行啊，不过手是真稳。}
        - {say: xiaoman, face: sad, en: Douzi asked if there'll still be a job when she's big. I showed her how to do a splice., zh: 豆子问我，等她长大了还有没有这个活儿。我教了她怎么接片。}
