; hoist-operation, split-cases: any function moves across a choice. That covers
; the function that says whether an operation is defined.
(declare-fun f (Int Int) Int)
(declare-const p Bool)
(claim (= (ite p (f a x) (f a y)) (f a (ite p x y))))

; same-in-every-case: terms that agree whether or not a test holds are equal.
(declare-const p Bool)
(assert (and (=> p (= x a)) (=> (not p) (= y a))))
(claim (= (ite p x y) a))

; A negative factor does not move across a maximum.
(false-claim (= (ite (> (* k x) (* k y)) (* k x) (* k y)) (* k (ite (> x y) x y))))
