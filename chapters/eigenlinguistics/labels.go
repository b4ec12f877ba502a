package main

import "strconv"

// labels names a table's rows by numbers that the computation uses.
func labels(numbers []int) []string {
	names := make([]string, len(numbers))
	for i, n := range numbers {
		names[i] = strconv.Itoa(n)
	}
	return names
}

// upTo returns 1, 2, and so on to n.
func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}
