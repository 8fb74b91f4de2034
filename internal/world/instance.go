package world

// Instances says how a scene is repeated.
type Instances struct{}

func (Instances) check() error { return nil }
