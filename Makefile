LINTER = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
# A count, since at the end of a set time Go's fuzzer may fail on its own deadline.
FUZZTIME = 200000x

.PHONY: run build test test-window test-rest race viewer bench simulate torture lint screenshots package

run: build
	./unbowed

build:
	@sh scripts/needs.sh build
	@echo "Building Unbowed. The first build takes a few minutes."
	go build -o unbowed .

# The tests of the real window mostly wait for it, so they run beside the rest. Collecting garbage less often saves a quarter.
test:
	@sh scripts/needs.sh test
	@GOGC=400 $(MAKE) --no-print-directory -j2 test-window test-rest

test-window:
	go test -timeout 30m -run RealWindow ./app

test-rest:
	go test -timeout 30m -skip RealWindow ./...

race:
	go test -race ./app/internal/session

viewer:
	npm install --prefix dist/pdfjs --no-save --omit=optional pdfjs-dist@4.10.38
	go test ./app/internal/cli -count=1 -run Scripts/filled -pdfjs "$(CURDIR)/dist/pdfjs"

# Under the race detector the window's tests go forty at a time, since one process keeps some 60 MB for each.
torture:
	@sh scripts/needs.sh test
	go test ./app -count=1 -timeout 30m -run KillingTheProgram -kills 1000
	go test ./app/internal/session -count=1 -timeout 30m -run 'RestartsChangeNothing|HandingItemsAround' -games 300
	go test ./app/internal/session -count=1 -timeout 60m -run 'TwoComputers|NoMarker' -synced-runs 40 -nights 60
	go test ./app/internal/exchange -count=1 -timeout 60m -run 'ACountIsTheStart|AnyTwoEvenings' -exchanges 300
	GORACE=atexit_sleep_ms=0 go test -race -short -timeout 60m $$(go list ./... | grep -v '/app$$')
	go test -list ^Test ./app | grep ^Test | xargs -n 40 | tr ' ' '|' | xargs -n 1 -P 2 go test ./app -race -short -timeout 60m -run
	@grep -r '^func Fuzz' --include='*_test.go' . | sed 's/[^/]*:func / /; s/(.*//' | while read -r folder target; do \
		go test "$$folder" -run '^$$' -fuzz "$$target" -fuzztime $(FUZZTIME) -fuzzminimizetime 5x || exit 1; \
	done

# Each has a process of its own, or it would pay to collect around the windows that the others left.
bench:
	@sh scripts/needs.sh test
	@go test -list Benchmark ./app | grep ^Benchmark | while read -r name; do \
		go test -timeout 30m -run '^$$' -bench "$$name$$" -benchtime 1x ./app || exit 1; \
	done

simulate:
	go test ./rules/campaign -count=1 -v -run Simulation -quests 1000

lint:
	@sh scripts/needs.sh build
	go vet ./...
	go run $(LINTER) run ./...

package:
	@sh scripts/package.sh $(SYSTEMS)

screenshots:
	@sh scripts/needs.sh screenshots
	go test ./app -count=1 -run TheRealWindow -screenshots "$(CURDIR)/docs/images"
