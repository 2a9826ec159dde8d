; C's integers as a range of the mathematical ones, where solvers multiply and
; divide far better than on bit-vectors.
(define-sort T () Int)
(define-fun least () T (ite $SIGNED (- $HALF) 0))
(define-fun is-value ((a T)) Bool (and (<= least a) (< a (+ least $HALF $HALF))))
(define-fun is-constant ((a T)) Bool true)
(define-fun number ((n Int)) T (+ least (mod (- n least) (* 2 $HALF))))
(define-fun width () T (number $WIDTH))
(define-fun stored ((n Int)) T (ite (or (not $WRAPS) (is-value n)) n (number n)))
(define-fun stored-ok ((n Int)) Bool (or $WRAPS (is-value n)))
(define-fun same ((a T) (b T)) Bool (= a b))
(define-fun equal ((a T) (b T)) Bool (= a b))
(define-fun less ((a T) (b T)) Bool (< a b))

(define-fun negate ((a T)) T (stored (- a)))
(define-fun negate-ok ((a T)) Bool (stored-ok (- a)))
(define-fun add ((a T) (b T)) T (stored (+ a b)))
(define-fun add-ok ((a T) (b T)) Bool (stored-ok (+ a b)))
(define-fun subtract ((a T) (b T)) T (stored (- a b)))
(define-fun subtract-ok ((a T) (b T)) Bool (stored-ok (- a b)))
(define-fun multiply ((a T) (b T)) T (stored (* a b)))
(define-fun multiply-ok ((a T) (b T)) Bool (stored-ok (* a b)))
(define-fun divide ((a T) (b T)) T
  (let ((q (div (abs a) (abs b)))) (ite (= (< a 0) (< b 0)) q (- q))))
(define-fun divide-ok ((a T) (b T)) Bool
  (not (or (= b 0) (and (= a least) (= b (- 1))))))
(define-fun remainder ((a T) (b T)) T
  (let ((r (mod (abs a) (abs b)))) (ite (< a 0) (- r) r)))
(define-fun remainder-ok ((a T) (b T)) Bool (divide-ok a b))
