LINTER = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: run build test lint screenshots package

run: build
	./unbowed

build:
	@sh scripts/needs.sh build
	@echo "Building Unbowed. The first build takes a few minutes."
	go build -o unbowed .

test:
	@sh scripts/needs.sh test
	go test -timeout 30m ./...

lint:
	@sh scripts/needs.sh build
	go vet ./...
	go run $(LINTER) run ./...

package:
	@sh scripts/package.sh $(SYSTEMS)

screenshots:
	@sh scripts/needs.sh screenshots
	go test ./app -count=1 -run TheRealWindow -screenshots "$(CURDIR)/docs/images"
