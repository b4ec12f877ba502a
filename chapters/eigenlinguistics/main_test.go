package main

import (
	"testing"

	"github.com/reckon/reckon/verify"
)

func TestEveryMisprintIsReported(t *testing.T) { verify.Test(t, examples...) }
