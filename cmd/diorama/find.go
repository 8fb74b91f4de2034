package main

import "github.com/spf13/cobra"

func findCommand() *cobra.Command { return &cobra.Command{Use: "find", Hidden: true} }
