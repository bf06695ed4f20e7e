<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's project. scripts/test-install puts the manual's snippets in place of the comments in capitals. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>game</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
  </properties>

  <!-- LWJGL -->

  <dependencies>
    <!-- GESSO -->
  </dependencies>
</project>
