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

; hoist-monotone: if q and q2 are what a rising function makes of x and y, then
; comparing x and y makes the same choice, or one that does not matter.
(assert (and (=> (<= x y) (<= q q2)) (=> (<= y x) (<= q2 q))))
(claim (and (= (ite (< q q2) q q2) (ite (< x y) q q2))
            (= (ite (<= q q2) q2 q) (ite (<= x y) q2 q))))

; merge-selections: two choices with an arm in common are one.
(declare-const p Bool) (declare-const s Bool)
(claim (and (= (ite p (ite s x y) y) (ite (and p s) x y))
            (= (ite p x (ite s x y)) (ite (or p s) x y))))
