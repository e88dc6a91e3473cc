//go:build linux

package app

import (
	"fmt"
	"testing"
	"time"
)

// BenchmarkOrdealAtRest compares the ordeal, once its dice have landed, with a bare window.
func BenchmarkOrdealAtRest(b *testing.B) {
	const rest = 4 * time.Second
	r, f := newBench(b), figures{}
	for range 3 * b.N {
		twin := playBrannoch(b)
		at := twin.reach(twin.find("Maiming roll"))
		bare := r.start("bare", twin.library.Folder)
		time.Sleep(settling)
		f.add("cpu-ms/s-bare", bare.cpuOver(rest))
		bare.stop()

		ours := r.start("ours", twin.library.Folder, "--seed", "1", twin.file(""))
		r.await("the play screen", r.carded)
		rail := r.pixel(railX, railY)
		r.run("xdotool", "mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y+menuBar)), "click", "1")
		r.await("the ordeal", func() bool { return r.pixel(railX, railY) != rail })
		time.Sleep(2 * settling)
		f.add("cpu-ms/s-ours", ours.cpuOver(rest))
		ours.stop()
	}
	f.compare("x-cpu", "cpu-ms/s-ours", "cpu-ms/s-bare")
	f.report(b)
}

// A point on the rail's marked place, which the ordeal covers.
const railX, railY = 10, 120

// cpuOver is the milliseconds of processor time used in each second of a wait.
func (p process) cpuOver(wait time.Duration) float64 {
	before := p.cpu()
	time.Sleep(wait)
	return (p.cpu() - before) / wait.Seconds()
}
