package body

import "unbowed/rules/ruleset"

// build is the half of a body that lies to the right of its middle, written as in SVG.
type build struct{ head, trunk, hand, lines string }

var person = build{
	head: "M0 3 C8 3 12 9 12 17 C12 26 7 34 0 34",
	trunk: "M0 30 H5.5 V37 C9 41.5 18 42 23 44 C29 46.5 31 53 31.5 61 C32 68 34 76 35 83 C38 92 39 104 40.5 115 L34 116.5" +
		"C31 106 27.5 97 26.5 87 C25 80 23 73 21.5 66 C20.5 76 17 85 17 94 C17 103 21 110 21 124 C21 138 18 149 17 160" +
		"C19.5 172 16 188 14 203 C15 208 21 211 21 215 H6.5 C5.5 211 6.5 207 6.5 203 C6.5 190 4 176 5.5 161 C4.5 148 2.5 134 0 122",
	hand:  "M34 116.5 L40.5 115 C44 120 45.5 128 43.5 134 C41.5 138 37.5 136 37 130 L36 125 L33.5 128.5 C31 127 32.5 120 34 116.5 Z",
	lines: "M3 17 Q5.5 18.5 8 17 M3 46 Q10 44.5 18 47.5 M0 104 Q10 104 17.5 101.5 M8 160 Q11 163 14.5 160",
}

var construct = build{
	head: "M0 4 H8 L12.5 9 V27 L7.5 33 H0",
	trunk: "M0 30 H5 V40 H20 L30 42 L34 48 V60 H32 L34.5 81 L37.5 86 L42 114 L33 116 L26.5 89 L26 82 L23.5 62 L21.5 74 L13 84 V97" +
		"L21 103 V116 L19 154 L20.5 160 L18.5 167 L17 204 L23 208 V215 H4.5 V206 L5.5 167 L3.5 160 L5 154 L3 120 H0",
	hand: "M34.5 116 L40.5 114.5 L46 122 L45 134 L42 135 L41.5 124 L37.5 125 L38.5 135 L35.5 135 L32 124 Z",
	lines: "M3 15.5 H8.5 V18.5 H3 Z M0 27 H4 M20 40 L22 60 H32 M0 53 A7 7 0 0 1 0 67 M0 84 H13 M0 90.5 H13 M0 97 H13 M21 108 L5 119" +
		"M27 86 L35 84 M12 156.5 A3.5 3.5 0 0 1 12 163.5 A3.5 3.5 0 0 1 12 156.5 M5 205 H17",
}

// mark is how an injury is drawn, about its own centre.
type mark struct {
	// x is from the middle of the body. Each further injury there lies across and down from the last.
	x, y, across, down float64
	path               string
}

const (
	crack   = "M-7 0 L-3 3 L0 -2 L3 3 L7 0"
	scars   = "M-3 -3 L1 4 M1 -4 L4 1"
	socket  = "M-3 -3 L3 3 M3 -3 L-3 3"
	burst   = "M0 -7 V7 M-7 0 H7 M-4.5 -4.5 L4.5 4.5 M4.5 -4.5 L-4.5 4.5"
	gashes  = "M-7 -4 L1 7 M-3 -7 L5 4 M2 -8 L8 0"
	spine   = "M0 -13 L3 -8 L-3 -3 L3 2 L-3 7 L0 12"
	bandage = "M-6 -5 L6 -3 M-6 -0.5 L6 1.5 M-6 4 L6 6"
	stump   = "M-5.5 -9 H5.5 M-4 -2 L4 6 M4 -2 L-4 6"
	// patch and its strap lie about the eye that they cover.
	patch = "M-4.5 -3 H4.5 C5 6 -5 6 -4.5 -3 Z"
	strap = "M-15 -8.5 L6.5 0"
)

const (
	chest     ruleset.BodyPart = "chest"
	eye       ruleset.BodyPart = "eye"
	leftHand  ruleset.BodyPart = "left-hand"
	rightHand ruleset.BodyPart = "right-hand"
)

// marks face the reader, so the body's left is at the right.
var marks = map[ruleset.BodyPart]mark{
	"head": {0, 6, 0, 3.5, crack}, "face": {-4, 26, 4, 0, scars}, eye: {5.5, 17, -11, 0, socket},
	chest: {11, 57, -11, 2, gashes}, "belly": {-6, 92, 7, 6, burst}, "back": {0, 68, -7, 0, spine},
	"left-arm": {34.5, 102, -3.5, -16, bandage}, "right-arm": {-34.5, 102, 3.5, -16, bandage},
	leftHand: {38, 125, 0, 0, stump}, rightHand: {-38, 125, 0, 0, stump},
	"left-leg": {11.5, 182, 0, -20, bandage}, "right-leg": {-11.5, 182, 0, -20, bandage},
}
