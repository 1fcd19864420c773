### The tour's scenes. Each line is `WHO FACE: WORDS`, and only its words are translated.
###
### WHO is singer, drummer, guitarist, rival or aside, which is the narrator. So are box, which shows the band in its
### box, and adrift, which turns that over in the air. FACE may be left out.
### %singer, %drummer and %guitarist become the names that the player has given to the band.

story-box-arrival =
    box: Behind the bins, in a box marked THIS SIDE UP, there lived a band.
    singer starry: Look. In the sky. It's the red dot.
    guitarist sleepy: Nobody catches the red dot, %singer.
    singer glad: Our box has an arrow on it. It points up. That's called a plan.
    drummer heart: Is there dinner up there?
    rival angry: Halt! I am Lord Flaps, and I sat in this box first.
    rival smug: Outplay me and it is yours. I have never lost. I am eleven weeks old.
story-box-farewell =
    rival wide: I have lost. So this is what it's like. I don't care for it.
    singer glad: Come with us. We're going up.
    rival smug: I shall not “come with you”. I shall merely remain in the box.
    drummer glad: Good. You can be the spare wheel.
story-box-return =
    box: Home. Dinner. A nap of historic length.
    guitarist wide: Did anybody switch the lamp off?
    singer starry: Oh no. We'll have to do it ALL again.
    rival smug: And I am twelve weeks old now. Tremble.

story-rooftop-arrival =
    singer worried: We're on top of a whole house, and it's no closer.
    rival sleepy: They call me Gutter. I sing here every night at three.
    guitarist: Do people like it?
    rival smug: Kid, they throw me their shoes.
story-rooftop-farewell =
    rival sleepy: Six years I've sung at that dot. Never once thought of going over.
    singer glad: There's room in the box.
    rival angry: I work alone.
    aside: He was already in the box.
story-rooftop-return =
    rival worried: I've been happy all week, kid. It's ruining my voice.
    rival sleepy: Beat me again, would you? I need the material.

story-greenhouse-arrival =
    rival heart: Visitors! Mind the orchids, darlings. I have bitten each one personally.
    drummer wide: Are they tasty?
    rival teary: They are dreadful. I am sick on the rug every evening. One suffers for one's art.
    guitarist sleepy: We only came to ask the way up.
    rival smug: Everything here goes up, darling. Sing for it.
story-greenhouse-farewell =
    rival wail: Upstaged! In my own salad!
    rival: I did have a beanstalk, you know. It went all the way.
    singer starry: Where is it?
    rival wink: On the rug, darling. Try the library.
story-greenhouse-return =
    rival heart: I have given up orchids, darlings. I am a new woman.
    guitarist wide: Is that a cactus?
    rival wail: It is a CHALLENGE.

story-library-arrival =
    rival worried: Shh. I'm Footnote. I speak for His Majesty the Mouse King.
    guitarist wide: You work for a mouse.
    rival worried: I caught him, and I didn't know what came next, and he did.
    aside: “Squeak,” said the king.
    rival: He says: we play a phrase, then you play a phrase. And no eating the judge.
    drummer sleepy: There's always a catch.
story-library-farewell =
    aside: “Squeak,” said the king, gently.
    rival teary: He says I'm free to go. He says I always was. I'm two hundred times his size.
    rival glad: I looked up your dot. It runs round the whole world every ninety minutes.
    singer starry: It has the zoomies. It's one of us.
story-library-return =
    rival glad: I speak for myself now.
    aside: “Squeak.”
    rival worried: He says I may.

story-diner-arrival =
    rival glad: Sit anywhere, hon. Not there. That's the pie.
    drummer heart: It's warm.
    rival sleepy: The red dot, huh? I chased it once. Across this floor, up that wall, into the soup.
    singer wide: Did you catch it?
    rival wink: I had both paws on it. Then it was on my paws. Think about that, hon. I have.
story-diner-farewell =
    rival glad: Well, butter my whiskers. You kids might just do it.
    rival: That's seven milks, and a pie with a dent in it.
    guitarist worried: We can pay in hair.
    rival wink: Everybody does, hon. I'll get my coat. Oh, I'm wearing it.
story-diner-return =
    rival wink: The usual, hon?
    drummer teary: The pie remembers my shape.

story-market-arrival =
    rival sleepy: You come to my market. On the day of my bath.
    singer worried: We only need snacks for the trip, Mister Tuna.
    rival smug: Nice mug you got there. Right on the edge of the table. Be a shame if somebody…
    guitarist wide: Don't.
    aside: Without breaking eye contact, he did.
story-market-farewell =
    rival teary: My mother used to play that one. On the piano. At night. By walking on it.
    rival glad: Take the sardines. Take all the sardines. You're family now.
    drummer teary: I have never been so happy, or so thirsty.
story-market-return =
    rival smug: I'm going to make you an offer. It's a dead moth.
    singer worried: Can we refuse it?
    rival sleepy: It's already in your shoe.

story-shrine-arrival =
    rival sleepy: I am Koban. For three hundred years I have waved good fortune to all who pass.
    singer teary: That's beautiful.
    rival worried: I was swatting a fly. People started leaving coins. It got out of paw.
    guitarist: You could just stop.
    rival wide: …Play me something, while I think about that.
story-shrine-farewell =
    aside: Slowly, for the first time in three hundred years, Koban lowered his paw.
    rival heart: Oh. Oh, that's nice. There is a whole other side to lie on.
    singer glad: Any wisdom for the road?
    rival sleepy: Cry until the door is opened. Then decide.
story-shrine-return =
    rival glad: I have been resting the paw. Now I have two.
    guitarist worried: He did all that with ONE?

story-camp-arrival =
    rival smug: Ha-HA! It is I, William Tail, who shot the apple off the fridge!
    drummer: Where's your tail?
    guitarist wide: %drummer!
    rival angry: It is a STAGE name. Now: I fire a phrase, you fire one back. Do keep up!
story-camp-farewell =
    rival teary: The truth is, I chased it for years. Round and round. There was never anything there.
    singer worried: What if ours is like that?
    rival glad: Then you'll have gone round and round with friends. I only had the carpet.
    aside: That night nobody slept a wink, apart from sixteen hours.
story-camp-return =
    rival smug: Ha-HA! Behold: I have had a tail knitted!
    drummer glad: It's a sock.
    rival angry: It is a sock that has been to SPACE.

story-pier-arrival =
    rival smug: Arr! Captain Drypaws, terror of the seven seas!
    guitarist: Which ones have you sailed?
    rival wide: Sailed? Have ye SEEN it? It's wet all the way down.
    singer worried: We need to get across.
    rival angry: Then beat me fair, and I'll show ye how to scream the whole way.
story-pier-farewell =
    box: The box, it turned out, floated. For very nearly long enough.
    rival wide: I touched it. I touched the sea. With me FOOT.
    singer glad: And?
    rival starry: I hated it! I'm a sailor!
story-pier-return =
    rival smug: I've been in up to me knees now. All four.
    singer wide: On purpose?
    rival worried: That's a landlubber's question.

story-laundry-arrival =
    guitarist sleepy: One soggy box and twelve soggy cats. Low heat, please.
    rival starry: HI I'm Static I live in the dryer do you want to race I won do you want to race again
    drummer wide: Why is my fur standing up?
    rival glad: That's friendship!
story-laundry-farewell =
    rival wide: You're faster than me. Nobody's faster than me. Is this sitting? Am I sitting?
    singer: Static, where do the lost socks go?
    rival glad: Up! They all go up! There's a train!
    guitarist sleepy: Of course there's a train.
story-laundry-return =
    rival sleepy: I tried sitting. Then I tried a nap.
    rival starry: I HAVE SO MUCH ENERGY NOW
    guitarist worried: What have we done.

story-station-arrival =
    rival: Inspector Prompt. Tickets, please. The 9:15 goes to the stars. The 9:16 goes to the vet.
    drummer worried: Which one is this?
    rival smug: They are the same train until the very last moment.
    singer angry: We have come too far to be weighed.
    rival: Then keep time. Seven to the bar, and not a whisker late.
story-station-farewell =
    rival teary: On time. In thirty years, nothing here has been on time.
    rival glad: All aboard. Mind the gap. It is four hundred kilometres.
    singer worried: %guitarist? What if we get there, and it's only a dot?
    guitarist glad: Then it's the dot that got me out of bed. Get in the box.
story-station-return =
    rival wide: You are four minutes early.
    rival teary: Forgive me. It is the nicest thing that anyone has ever done.

story-space-arrival =
    singer starry: There it is. It's right there. It's on top of that…
    drummer wail: VACUUM!
    rival sleepy: I'm Dusty. It's all vacuum up here. This is just the bit with wheels.
    rival smug: Every cat on Earth has run from it. Go on. I'll wait.
    guitarist angry: No.
    singer angry: %drummer, count us in.
story-space-farewell =
    aside: The Vacuum coughed up four hundred socks, and was still.
    singer wide: I've got it. I've got my paw on it. It isn't going anywhere.
    guitarist: What's it like?
    singer teary: Warm. It's a little lamp.
    rival worried: I leave it on. I thought, if every cat in the world is chasing it, one day one of them might come.
    drummer teary: Fourteen came. We brought sardines.
    rival teary: Is there… room in the box?
    guitarist glad: There has never been room in the box. Get in.
    adrift: Up there, with nothing to hold it down, the box turned slowly over.
    singer wide: The arrow. It's pointing at the Earth. It's pointing at our bins.
    guitarist teary: This side up.
    drummer heart: Is there dinner up there?
    singer glad: Yes, %drummer. There is.
story-space-return =
    rival smug: The Vacuum missed you. It has been learning a new setting.
    drummer worried: Which?
    rival angry: Carpet.
story-second-ending =
    singer: Well. Here's the switch.
    aside: Far below, on a wall behind some other bins, a very small kitten was looking up.
    guitarist worried: …It doesn't use much.
    rival glad: No. Hardly anything.
    aside: They left it on.
