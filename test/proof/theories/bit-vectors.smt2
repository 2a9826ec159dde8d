; C's integers as bit-vectors.
(define-sort T () (_ BitVec $WIDTH))
(define-sort Wide () (_ BitVec $DOUBLE))
(define-fun number ((n Int)) T ((_ int2bv $WIDTH) n))
(define-fun width () T (number $WIDTH))
(define-fun least () T (number $HALF))
(define-fun wide ((a T)) Wide ((_ sign_extend $WIDTH) a))
(define-fun is-value ((a T)) Bool true)
(define-fun is-constant ((a T)) Bool true)
(define-fun same ((a T) (b T)) Bool (= a b))
(define-fun equal ((a T) (b T)) Bool (= a b))
(define-fun less ((a T) (b T)) Bool (ite $SIGNED (bvslt a b) (bvult a b)))

(define-fun negate ((a T)) T (bvneg a))
(define-fun negate-ok ((a T)) Bool (or $WRAPS (distinct a least)))
(define-fun add ((a T) (b T)) T (bvadd a b))
(define-fun add-ok ((a T) (b T)) Bool
  (or $WRAPS (= (wide (add a b)) (bvadd (wide a) (wide b)))))
(define-fun subtract ((a T) (b T)) T (bvsub a b))
(define-fun subtract-ok ((a T) (b T)) Bool
  (or $WRAPS (= (wide (subtract a b)) (bvsub (wide a) (wide b)))))
(define-fun multiply ((a T) (b T)) T (bvmul a b))
(define-fun multiply-ok ((a T) (b T)) Bool
  (or $WRAPS (= (wide (multiply a b)) (bvmul (wide a) (wide b)))))
(define-fun divide ((a T) (b T)) T (ite $SIGNED (bvsdiv a b) (bvudiv a b)))
(define-fun divide-ok ((a T) (b T)) Bool
  (not (or (= b (number 0)) (and $SIGNED (= a least) (= b (number (- 1)))))))
(define-fun remainder ((a T) (b T)) T (ite $SIGNED (bvsrem a b) (bvurem a b)))
(define-fun remainder-ok ((a T) (b T)) Bool (divide-ok a b))

; A rule must hold both before and since C++20.
(declare-const signed-shift-wraps Bool)
(define-fun shift-right ((a T) (b T)) T (ite $SIGNED (bvashr a b) (bvlshr a b)))
(define-fun shift-right-ok ((a T) (b T)) Bool (bvult b width))
(define-fun shift-left ((a T) (b T)) T (bvshl a b))
(define-fun shift-left-ok ((a T) (b T)) Bool
  (and (bvult b width)
       (or (not $SIGNED) signed-shift-wraps (bvule a (bvlshr (bvnot least) b)))))

(define-fun complement ((a T)) T (bvnot a))
(define-fun complement-ok ((a T)) Bool true)
(define-fun bit-and ((a T) (b T)) T (bvand a b))
(define-fun bit-and-ok ((a T) (b T)) Bool true)
(define-fun bit-xor ((a T) (b T)) T (bvxor a b))
(define-fun bit-xor-ok ((a T) (b T)) Bool true)
(define-fun bit-or ((a T) (b T)) T (bvor a b))
(define-fun bit-or-ok ((a T) (b T)) Bool true)
