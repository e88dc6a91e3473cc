package words

// Thousands is Number with commas: "5,200".
func Thousands(n int) string {
	text := Number(n)
	for cut, rest := len(text)-3, n/1000; rest != 0; cut, rest = cut-3, rest/1000 {
		text = text[:cut] + "," + text[cut:]
	}
	return text
}
