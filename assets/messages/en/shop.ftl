### Boxes, and how rare a find is.

shop-open-for-free = Open for free
shop-open-for = Open for { $price }
shop-gift-note = {" "}The free one is a rare hat.
shop-odds-note = A box holds one thing that you do not have yet: a cat ({ $cats }%), something to wear ({ $cosmetics }%) or a venue ({ $venues }%).{ $gift } Coins come from playing, never from money.
shop-you-have-it-all = You have it all!
shop-saved-up = { $coins } of { $price }
shop-boxes = Boxes
shop-cannot-open = That box cannot be opened now.
shop-reward = { $reason }: +{ $coins } coins
shop-opening = Box
shop-a-present = A present!
shop-present-note = You're in the band. { $name } has left you something.
shop-open-it = Open it
shop-join-the-band = Join the band
shop-wear-it = Wear it
shop-play-there = Play there
shop-later = Later
shop-cardboard-box = Cardboard box
shop-gift-box = Gift box
shop-golden-box = Golden box
shop-common = Common
shop-rare = Rare
shop-epic = Epic
shop-legendary = Legendary
