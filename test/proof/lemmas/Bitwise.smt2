; truth-table, merge-masks: each bit of a bitwise formula depends only on the
; same bit of its operands, so a mask can choose between two formulas.
(declare-const u (_ BitVec 32))
(declare-const v (_ BitVec 32))
(declare-const s (_ BitVec 32))
(declare-const t (_ BitVec 32))
(declare-const mask (_ BitVec 32))
(define-fun pick ((one (_ BitVec 32)) (zero (_ BitVec 32))) (_ BitVec 32)
  (bvor (bvand mask one) (bvand (bvnot mask) zero)))
(claim (and (= (bvand (pick u v) (pick s t)) (pick (bvand u s) (bvand v t)))
            (= (bvnot (pick u v)) (pick (bvnot u) (bvnot v)))))

; common-shift: a shift moves across `&`, `|` and `^`.
(declare-const u (_ BitVec 32))
(declare-const v (_ BitVec 32))
(declare-const count (_ BitVec 32))
(claim (and (= (bvor (bvshl u count) (bvshl v count)) (bvshl (bvor u v) count))
            (= (bvand (bvlshr u count) (bvlshr v count)) (bvlshr (bvand u v) count))
            (= (bvxor (bvashr u count) (bvashr v count)) (bvashr (bvxor u v) count))))

; demanded-bits: the low bits of a sum or product depend only on low bits.
(assert (and (= x (+ a (* k m))) (= y (+ b (* n m)))))
(claim (and (= (- (+ x y) (+ a b)) (* m (+ k n)))
            (= (- (* x y) (* a b)) (* m (+ (* k b) (* n a) (* k n m))))))

; A high bit of a sum depends on the bits below it.
(declare-const u (_ BitVec 32))
(declare-const v (_ BitVec 32))
(declare-const mask (_ BitVec 32))
(assert (= (bvand v mask) (_ bv0 32)))
(false-claim (= (bvand (bvadd u v) mask) (bvand u mask)))

; demanded-bits: a shift moves the demand.
(declare-const u (_ BitVec 32))
(declare-const v (_ BitVec 32))
(declare-const mask (_ BitVec 32))
(declare-const count (_ BitVec 32))
(assert (= (bvand (bvxor u v) (bvlshr mask count)) (_ bv0 32)))
(claim (= (bvand (bvshl u count) mask) (bvand (bvshl v count) mask)))

; demanded-bits: a comparison with a multiple of m ignores the digit below m.
(assert (floors x m q r))
(claim (= (< x (* k m)) (< q k)))

; mixed-bits: formulas that add up for single bits add up for words, since a
; word is a weighted sum of its bits. Every formula is a sum of conjunctions by
; these three steps; they hold for signed words without wrapping.
(declare-const u (_ BitVec 32))
(declare-const v (_ BitVec 32))
(define-fun wide ((w (_ BitVec 32))) (_ BitVec 34) ((_ sign_extend 2) w))
(claim (and (= (wide (bvor u v)) (bvsub (bvadd (wide u) (wide v)) (wide (bvand u v))))
            (= (wide (bvxor u v)) (bvsub (wide (bvor u v)) (wide (bvand u v))))
            (= (wide (bvand u (bvnot v))) (bvsub (wide u) (wide (bvand u v))))))
