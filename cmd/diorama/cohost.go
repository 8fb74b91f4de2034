package main

import "github.com/spf13/cobra"

func cohostCommand() *cobra.Command { return &cobra.Command{Use: "cohost", Hidden: true} }
