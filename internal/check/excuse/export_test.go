package excuse

// Names lists every excuse.
func Names() []string {
	names := []string{unreadable, noValue, silenced, unconverted}
	for _, e := range table {
		names = append(names, e.name)
	}
	return names
}
