; The hint that other lemmas take.
(claim (small-multiple-is-zero b k))

; divide-constants: quotient and remainder are unique.
(assert (truncates a b q r))
(assert (truncates a b q2 r2))
(claim (and (= q q2) (= r r2)))

; So are those that round down.
(assert (floors a b q r))
(assert (floors a b q2 r2))
(claim (and (= q q2) (= r r2)))

; exact-quotient: k * b / b is k.
(assert (distinct b 0))
(claim (truncates (* k b) b k 0))

; negated-divisor, negated-dividend: a sign moves out of a division.
(assert (truncates a b q r))
(claim (and (truncates a (- b) (- q) r) (truncates (- a) b (- q) (- r))))

; common-factor: dividend and divisor lose a factor of either sign.
(assert (truncates a b q r))
(assert (distinct c 0))
(claim (truncates (* c a) (* c b) q (* c r)))

; small-dividend: a dividend that is smaller than the divisor.
(assert (< (abs a) (abs b)))
(claim (truncates a b 0 a))

; isSmaller: a remainder is smaller than any multiple of its divisor.
(assert (truncates a d q r))
(assert (distinct (* k d) 0))
(claim (< (abs r) (abs (* k d))))

; isSmaller: a remainder is no larger than its dividend.
(assert (truncates a d q r))
(claim (<= (abs r) (abs a)))

; signSource: a remainder follows its dividend, as does a quotient by a positive
; divisor.
(assert (truncates a b q r))
(assert (follows a x))
(claim (and (follows r x) (=> (>= b 0) (follows q x))))

; signSource: so does a sum of their non-negative multiples.
(assert (and (follows a x) (follows b x) (>= k 0)))
(claim (follows (+ (* k a) b) x))

; split-multiples: a multiple comes off if the rest c has the sign
; of the whole.
(assert (= a (+ (* k b) c)))
(assert (or (= c 0) (and (>= a 0) (>= c 0)) (and (<= a 0) (<= c 0))))
(assert (truncates c b q r))
(assert (small-multiple-is-zero b (+ k q)))
(claim (truncates a b (+ k q) r))

; It does not with mixed signs.
(assert (truncates c b q r))
(false-claim (truncates (+ (* k b) c) b (+ k q) r))

; single-period: a borrow, a carry, or a rest within one period, for either sign.
(assert (= a (+ (* k b) c)))
(assert (and (>= a 0) (<= 0 (- c (* n b))) (< (- c (* n b)) (abs b))))
(assert (small-multiple-is-zero b (+ k n)))
(claim (and (truncates a b (+ k n) (- c (* n b)))
            (truncates (- a) b (- (+ k n)) (- (* n b) c))))

; known-remainder: a known remainder gives the dividend another form.
(assert (truncates x m q r))
(claim (= (+ (* k x) c) (+ (* k (+ (* q m) r)) c)))

; divide-in-two-steps, nested-quotient: a / b / c is a / (b * c), and
; a % (b * c) is a % b + b * (a / b % c). The lemma on negation gives the other
; signs.
(assert (and (>= a 0) (> b 0) (> c 0)))
(assert (truncates a b q r))
(assert (truncates q c q2 r2))
(claim (truncates a (* b c) q2 (+ r (* b r2))))

; digit-of-remainder, nested-remainder:
; hence a % (b * c) / b is a / b % c, and a % (b * c) % b is a % b.
(assert (truncates a b q r))
(assert (truncates q c q2 r2))
(claim (truncates (+ r (* b r2)) b r2 r))

; asQuotient: x / d + k is (x + d * k) / d, if both dividends are non-negative.
(assert (truncates x d q r))
(assert (and (>= x 0) (>= (+ x (* d k)) 0)))
(assert (small-multiple-is-zero d (+ q k)))
(claim (truncates (+ x (* d k)) d (+ q k) r))

; It is not otherwise.
(assert (truncates x d q r))
(assert (>= x 0))
(false-claim (truncates (+ x (* d k)) d (+ q k) r))

; dropInnerModuli: x in place of x % m adds a multiple of c * m.
(assert (truncates x m q r))
(claim (= (* c y x) (+ (* c y r) (* (* c m) (* y q)))))

; congruent-dividend: congruent non-negative numbers have one remainder.
(assert (truncates a b q r))
(assert (and (>= a 0) (>= (+ a (* k b)) 0)))
(assert (small-multiple-is-zero b (+ q k)))
(claim (truncates (+ a (* k b)) b (+ q k) r))

; shift-is-division: on a non-negative number the two divisions agree.
(assert (and (>= a 0) (> b 0)))
(claim (= (truncates a b q r) (floors a b q r)))

; They do not on a negative one.
(assert (floors a b q r))
(false-claim (truncates a b q r))

; shift-out-multiples, drop-inner-wrap:
; a multiple comes off whatever the signs.
(assert (floors a b q r))
(claim (floors (+ a (* k b)) b (+ q k) r))

; nested-shift: two shifts are one.
(assert (floors a b q r))
(assert (floors q c q2 r2))
(claim (floors a (* b c) q2 (+ r (* b r2))))

; single-turn: a range within one turn loses that many turns. n is the type's least
; value.
(assert (floors (- low n) m k r))
(assert (floors (- high n) m k r2))
(assert (between low a high))
(claim (between n (- a (* k m)) (+ n m (- 1))))

; mirrored-dividend: counting down gives each digit from its greatest value.
(assert (and (> b 0) (>= y 0) (>= a 0) (= a (- (+ (* k b) b) 1 y))))
(assert (floors y b q r))
(claim (floors a b (- k q) (- b 1 r)))

; It does not once the count passes zero.
(assert (and (> b 0) (>= y 0) (= a (- (+ (* k b) b) 1 y))))
(assert (truncates y b q r))
(false-claim (truncates a b (- k q) (- b 1 r)))

; reduce-coefficients: (k * b + c) * x has the remainder of c * x. For numbers
; that are not negative, rounding down is truncating.
(assert (floors (+ (* c x) y) b q r))
(claim (floors (+ (* (+ (* k b) c) x) y) b (+ q (* k x)) r))

; shift-in-two-steps: a low digit below b cannot reach the quotient by b * c.
(assert (and (<= 0 y) (< y b) (floors x c q r)))
(claim (floors (+ (* x b) y) (* b c) q (+ (* r b) y)))

; digit-of-remainder: the same holds for shifts and masks.
(assert (and (floors a b q r) (floors q c q2 r2)))
(claim (and (floors a (* b c) q2 (+ r (* b r2))) (floors (+ r (* b r2)) b r2 r)))
